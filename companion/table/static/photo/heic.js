// A HEIC file with nothing left in it but its picture, for a browser that can't open one and so can't redraw it.

/** @typedef {{ type: string, start: number, body: number, end: number }} Box */

// The kinds of item that hold pixels, or say how they fit together. Exif, XMP and the like are the others.
const PICTURE_ITEMS = ["hvc1", "av01", "grid", "iovl", "iden", "tmap"];

/** Reads big-endian numbers one after another, and throws a RangeError at the end of the file. */
class Reader {
  /** @param {Uint8Array} bytes @param {number} at */
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  /** @param {number} size */
  take(size) {
    if (this.at + size > this.bytes.length) throw new RangeError("The file ends early.");
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  /** @param {number} size */
  number(size) {
    return this.take(size).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  type() {
    return String.fromCharCode(...this.take(4));
  }

  /** A full box begins with its version and its flags. */
  version() {
    return this.number(4) >>> 24;
  }
}

/** @param {Uint8Array} bytes @param {number} from @param {number} to @returns {Box[]} */
function boxes(bytes, from, to) {
  const found = [];
  for (let start = from; start + 8 <= to; ) {
    const reader = new Reader(bytes, start);
    const [short, type] = [reader.number(4), reader.type()];
    const end = short === 0 ? to : start + (short === 1 ? reader.number(8) : short);
    if (end < reader.at || end > to) break;
    found.push({ type, start, body: reader.at, end });
    start = end;
  }
  return found;
}

/** Where the type of each item that isn't a picture is written, by its id. @param {Uint8Array} bytes @param {Box} info */
function otherItems(bytes, info) {
  const first = info.body + (new Reader(bytes, info.body).version() ? 8 : 6);
  /** @type {Map<number, number>} */
  const others = new Map();
  for (const entry of boxes(bytes, first, info.end)) {
    const reader = new Reader(bytes, entry.body);
    const id = reader.number(reader.version() > 2 ? 4 : 2);
    reader.take(2);
    if (!PICTURE_ITEMS.includes(reader.type())) others.set(id, reader.at - 4);
  }
  return others;
}

/** Each stretch of the file that belongs to an item. @param {Uint8Array} bytes @param {Box} places @param {Box} [inline] */
function* extents(bytes, places, inline) {
  const reader = new Reader(bytes, places.body);
  const [version, sizes] = [reader.version(), reader.number(2)];
  const [offsetSize, lengthSize, baseSize, indexSize] = [12, 8, 4, 0].map((shift) => (sizes >> shift) & 15);
  const idSize = version < 2 ? 2 : 4;
  for (let items = reader.number(idSize); items > 0; items--) {
    const [id, method] = [reader.number(idSize), version ? reader.number(2) & 15 : 0];
    reader.take(2);
    const base = reader.number(baseSize) + (method === 1 ? (inline?.body ?? 0) : 0);
    for (let count = reader.number(2); count > 0; count--) {
      reader.take(version ? indexSize : 0);
      const start = base + reader.number(offsetSize);
      const length = reader.number(lengthSize);
      if (!length) throw new RangeError("An item has no end.");
      yield { id, start, end: start + length };
    }
  }
}

/**
 * Only the picture is copied, each byte to its old place. So the location stays behind wherever a phone has put it,
 * such as in a motion photo's video. Null if the file is no HEIC, or is damaged.
 * @param {Uint8Array} bytes
 */
export function onlyPicture(bytes) {
  const outer = boxes(bytes, 0, bytes.length);
  const meta = outer.find(({ type }) => type === "meta");
  const inner = meta ? boxes(bytes, meta.body + 4, meta.end) : [];
  const [info, places, inline] = ["iinf", "iloc", "idat"].map((type) => inner.find((box) => box.type === type));
  if (outer[0]?.type !== "ftyp" || !info || !places) return null;
  const bare = new Uint8Array(outer[outer.length - 1].end);
  const free = new TextEncoder().encode("free");
  /** @param {number} start @param {number} end */
  const copy = (start, end) => bare.set(bytes.subarray(start, end), start);
  try {
    for (const box of outer) {
      copy(box.start, box.type === "ftyp" || box === meta ? box.end : box.body);
      if (!["ftyp", "meta", "mdat"].includes(box.type)) bare.set(free, box.start + 4);
    }
    if (inline) bare.fill(0, inline.body, inline.end);
    const others = otherItems(bytes, info);
    // Renamed too, or the decoder would take the zeros for a damaged Exif.
    for (const at of others.values()) bare.set(free, at);
    for (const { id, start, end } of extents(bytes, places, inline)) if (!others.has(id)) copy(start, end);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
  return bare;
}
