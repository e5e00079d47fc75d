// A few workers, each with its own copy of the library, so that a long question holds up no short one.

import { gunzip } from "../state/packing.ts";
import type { Answer, FromWorker, Question, Topic, ToWorker } from "./protocol.ts";

const MOST_WORKERS = 3;

/** Work that nobody waits for may go on this long, as a new worker costs time too. */
const GRACE_MS = 100;

/** A module with one vector instruction. */
const SIMD_PROBE = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
]);

export function canRunEngine(): boolean {
  return (
    "WebAssembly" in globalThis && "DecompressionStream" in globalThis && WebAssembly.validate(SIMD_PROBE)
  );
}

let compiled: Promise<WebAssembly.Module> | undefined;
let workerAddress: string | undefined;
const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

async function newWorker(): Promise<Worker> {
  workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  compiled ??= gunzip(document.getElementById("engine")?.textContent ?? "").then(WebAssembly.compile);
  const worker = new Worker(workerAddress);
  worker.postMessage({ module: await compiled } satisfies ToWorker);
  return worker;
}

/** Runs `work` once fewer than MOST_WORKERS others are running. */
async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (busy < MOST_WORKERS) busy += 1;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else busy -= 1;
  }
}

/** A search cannot be interrupted, so a worker that is given up or has crashed is thrown away. */
async function exchange(message: ToWorker, signal?: AbortSignal): Promise<FromWorker> {
  signal?.throwIfAborted();
  const worker = idle.pop() ?? (await newWorker());
  const reply = await new Promise<FromWorker>((resolve) => {
    const giveUp = () => setTimeout(resolve, GRACE_MS, { crash: "stopped" });
    if (signal?.aborted) giveUp();
    signal?.addEventListener("abort", giveUp);
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => resolve({ crash: event.message ?? "the worker did not start" });
    worker.postMessage(message);
  });
  if ("crash" in reply) worker.terminate();
  else idle.push(worker);
  return reply;
}

/** Rejects with the engine's own message if it refuses, and never resolves after an abort. */
export async function ask<T extends Topic>(
  topic: T,
  rules: string,
  question: Question<T>,
  signal?: AbortSignal,
): Promise<Answer<T>> {
  const reply = await inTurn(() => exchange({ topic, rules, question: JSON.stringify(question) }, signal));
  signal?.throwIfAborted();
  if ("answer" in reply) return reply.answer as Answer<T>;
  throw new Error("refusal" in reply ? reply.refusal : `the solver failed (${reply.crash})`);
}

/** Starts a worker before it is needed. */
export async function warmUp(): Promise<void> {
  idle.unshift(await newWorker());
}
