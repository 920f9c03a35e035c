// What `building.py` writes above `offline.js`.

declare const VERSION: string;
declare const FILES: Record<string, [size: number, sha256: string]>;
