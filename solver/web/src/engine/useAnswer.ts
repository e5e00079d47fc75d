import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../parts/words.ts";
import { ask } from "./engine.ts";
import type { Answer, Question, Topic } from "./protocol.ts";

export interface Progress {
  status: "idle" | "working" | "done" | "stopped" | "failed";
  error: string | undefined;
  stop(): void;
  retry(): void;
}

export interface Asking<T extends Topic> extends Progress {
  /** The answer to the present question, and never to an earlier one. */
  answer: Answer<T> | undefined;
  /** The last answer under these rules, to keep a place filled until the next one comes. */
  latest: { question: Question<T>; answer: Answer<T> } | undefined;
}

/** Asks again whenever the question changes, and gives the earlier one up. Null asks nothing. */
export function useAnswer<T extends Topic>(topic: T, rules: string, question: Question<T> | null): Asking<T> {
  const [attempt, setAttempt] = useState(0);
  const job = useMemo(() => new AbortController(), [topic, rules, JSON.stringify(question), attempt]);
  const [answered, setAnswered] = useState<Asking<T>["latest"] & { job: AbortController; rules: string }>();
  const [failed, setFailed] = useState<{ job: AbortController; error?: string }>();

  useLayoutEffect(() => {
    if (!question) return;
    ask(topic, rules, question, job.signal).then(
      (answer) => setAnswered({ job, rules, question, answer }),
      (error) => job.signal.aborted || setFailed({ job, error: messageOf(error) }),
    );
    return () => job.abort();
  }, [job]);

  function status(): Progress["status"] {
    if (!question) return "idle";
    if (answered?.job === job) return "done";
    if (failed?.job === job) return failed.error ? "failed" : "stopped";
    return "working";
  }

  return {
    status: status(),
    answer: answered?.job === job ? answered.answer : undefined,
    latest: answered?.rules === rules ? answered : undefined,
    error: failed?.job === job ? failed.error : undefined,
    stop() {
      job.abort();
      setFailed({ job });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
