// The part of Pyodide that the site uses.

interface Stream {
  node: FileNode;
}

export interface FileNode {
  node_ops: {
    setattr(node: FileNode, attributes: { size?: number }): void;
    mknod(parent: FileNode, name: string, mode: number, device: number): FileNode;
    unlink(parent: FileNode, name: string): void;
  };
  stream_ops: {
    write(stream: Stream, buffer: Int8Array, offset: number, length: number, position: number): number;
  };
}

export interface Files {
  mkdir(path: string): FileNode;
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array, options?: { canOwn: boolean }): void;
  lookupPath(path: string): { node: FileNode };
  ErrnoError: new (code: number) => Error;
}

export interface Device {
  /** As JSON, in each language. Empty if the database is open. */
  trouble: string;
  answer(
    name: string,
    game: string,
    query: string,
    body: string,
  ): { toJs(): [Uint8Array<ArrayBuffer>, number, string?, string?]; destroy(): void };
}

/** Emscripten's module, and what it is made from. */
export interface Runtime {
  FS: Files;
  HEAP8: Int8Array;
  growMemory(bytes: number): void;
  _sqlite3_randomness(length: number, buffer: number): void;
}

export interface Settings {
  preRun: ((runtime: Runtime) => unknown)[];
  dynamicLibraries?: string[];
  locateFile(path: string): string;
}

export interface Pyodide {
  _module: Runtime;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  FS: Files;
  ERRNO_CODES: Record<string, number>;
  runPython(code: string): unknown;
  mountNodeFS(inside: string, outside: string): void;
}

export interface Loader {
  loadPyodide(options?: {
    indexURL: string;
    createPyodideModule(settings: Settings): Promise<Runtime>;
    _makeSnapshot?: boolean;
    _loadSnapshot?: Uint8Array;
  }): Promise<Pyodide>;
}
