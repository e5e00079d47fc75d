// tools/bundle.mjs supplies these.

declare module "built:glue" {
  export interface Engine {
    _answerQuestion(topic: number, rules: number, question: number): number;
    _free(pointer: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
  }
  export default function createEngine(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Engine>;
}

/** The source of worker.ts, with all that it imports. */
declare const WORKER_SOURCE: string;
