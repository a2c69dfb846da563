// What the shell's scripts pass to each other. Only TypeScript's checker reads this.

/** As much of it as is used. Its own types need Node's. */
type Pyodide = {
  FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array, how: { canOwn: true }): void };
  runPython(code: string): unknown;
  pyimport(name: string): PythonObject;
  toPy(value: unknown): PythonObject;
};
// biome-ignore lint/suspicious/noExplicitAny: only Python knows what it holds.
type PythonObject = any;

type ReleaseFile = { hash: string; type: string; pieces: { hash: string; integrity: string; bytes: number }[] };
type Release = { id: string; bytes: number; files: Record<string, ReleaseFile> };

type Asked = { method: string; url: string; headers: Record<string, string>; body: ArrayBuffer };
type Answered = { status: number; headers: [string, string][]; body: Uint8Array<ArrayBuffer> };

/** From the worker to the shell. */
type News = { state?: "ready" | "full" | "saved" | "elsewhere" | "failed"; playing?: boolean };
