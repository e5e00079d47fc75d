import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Progress } from "../engine/useAnswer.ts";
import { Icon } from "./Icon.tsx";

export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={props.onClose}>
      <div class="heading">
        <h2 id={titleId}>{props.title}</h2>
        <button type="button" class="quiet square" aria-label="Close" onClick={props.onClose}>
          <Icon name="close" />
        </button>
      </div>
      {props.children}
    </dialog>
  );
}

/** One of a few, side by side. */
export function Choice<T extends string>(props: {
  label: string;
  options: Record<T, string>;
  value: NoInfer<T> | undefined;
  onChange(value: NoInfer<T>): void;
}) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={props.label}>
      {(Object.keys(props.options) as T[]).map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{props.options[value]}</span>
        </label>
      ))}
    </div>
  );
}

export function Check(props: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}

/** Most answers come sooner than this, and then nothing should flash. */
const PATIENCE_MS = 300;

/** Shows slow work with a button to stop it, and work that failed or was stopped. */
export function Working({ on, doing }: { on: Progress; doing: string }) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (on.status !== "working") return;
    const timer = setTimeout(setSlow, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, [on.status]);

  if (on.status === "failed") {
    return (
      <p class="problem" role="alert">
        {on.error}
      </p>
    );
  }
  const isStopped = on.status === "stopped";
  if (!isStopped && !(on.status === "working" && isSlow)) return null;
  return (
    <div class="working">
      <span role="status">
        {isStopped ? `${doing}: stopped.` : `${doing}…`}
        {!isStopped && <progress aria-label={doing} />}
      </span>
      <button type="button" onClick={isStopped ? on.retry : on.stop}>
        {isStopped ? "Try again" : "Stop"}
      </button>
    </div>
  );
}

/** Keeps the element in sight as the board above it grows. */
export function useFollow<T extends HTMLElement>(rows: number) {
  const element = useRef<T>(null);
  const before = useRef(rows);
  useEffect(() => {
    if (rows === before.current + 1) element.current?.scrollIntoView({ block: "nearest" });
    before.current = rows;
  }, [rows]);
  return element;
}
