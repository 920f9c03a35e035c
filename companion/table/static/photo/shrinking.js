// A photo is made smaller before it is sent. That also leaves behind all that a camera notes in it, such as the place.

const LONGEST_SIDE = 2000;

/** A JPEG as a data address, or null if this browser can't show the file. @param {File} file */
export async function shrunk(file) {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
    const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.naturalWidth, picture.naturalHeight));
    const [width, height] = [picture.naturalWidth, picture.naturalHeight].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    if (!pen) return null;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, width, height);
    return canvas.toDataURL("image/jpeg", 0.92);
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}
