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
  writeFile(path: string, data: Uint8Array): void;
  lookupPath(path: string): { node: FileNode };
  ErrnoError: new (code: number) => Error;
}

export interface Device {
  trouble: string;
  answer(
    name: string,
    game: string,
    query: string,
    body: string,
  ): { toJs(): [Uint8Array<ArrayBuffer>, number, string?, string?]; destroy(): void };
}

export interface Pyodide {
  FS: Files;
  ERRNO_CODES: Record<string, number>;
  runPython(code: string): unknown;
  mountNodeFS(inside: string, outside: string): void;
}

export interface Loader {
  loadPyodide(options?: { indexURL: string }): Promise<Pyodide>;
}
