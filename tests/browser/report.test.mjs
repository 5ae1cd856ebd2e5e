// Remarks, photographs, and the report that they go into.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { alertText, goHome, importBattle, scrollToFoot } from "./answering.mjs";
import { intro, openSmall, playUntil, scrollAndTap, taps, turnOf, type } from "./commander.mjs";

const REMARK = "<b>Tea</b> & [url=x]cake[/url] *at* four";
const PLACE = "GPS 39.9635N 4.8308W";

/** A JPEG of 3000 by 2000, red on the left and blue on the right, whose Exif says to turn it and where it was taken. */
async function cameraFile({ page }) {
  const base64 = await page.evaluate(() => {
    const pen = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 }).getContext("2d");
    Object.assign(pen, { fillStyle: "red" }).fillRect(0, 0, 1500, 2000);
    Object.assign(pen, { fillStyle: "blue" }).fillRect(1500, 0, 1500, 2000);
    return pen.canvas.toDataURL("image/jpeg").split(",")[1];
  });
  const quarterTurn = Buffer.from("4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), quarterTurn, Buffer.from(PLACE)]);
  const jpeg = Buffer.from(base64, "base64");
  const buffer = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.of(0xff, 0xe1, 0, exif.length + 2),
    exif,
    jpeg.subarray(2),
  ]);
  return { name: "IMG_0001.JPG", mimeType: "image/jpeg", buffer };
}

async function pick(tablet, wanted, file) {
  const [picker] = await Promise.all([tablet.page.waitForEvent("filechooser"), tablet.tap(wanted)]);
  await picker.setFiles(file);
  await tablet.settle();
}

async function withPhotograph(t, options) {
  const tablet = await openSmall(t, { query: intro("map"), ...options });
  await playUntil(tablet, (state) => turnOf(state) === 2);
  await taps(tablet, "menu", "remark");
  await type(tablet, "note-text", REMARK);
  await pick(tablet, "note-camera", await cameraFile(tablet));
  await tablet.tap("note-done");
  return tablet;
}

const openStory = (tablet) => taps(tablet, "menu", /^Call a halt/, "Story");

/** The exported report, as its reader sees it. */
async function readReport(tablet) {
  await openStory(tablet);
  const { text } = await tablet.exportFile("export-report");
  await tablet.tap("dismiss");
  const reader = await tablet.page.context().newPage();
  await reader.setContent(text);
  const report = await reader.evaluate(() => ({
    text: document.body.textContent,
    pictures: [...document.images].map(({ src, naturalWidth, naturalHeight }) => ({
      src,
      naturalWidth,
      naturalHeight,
    })),
  }));
  await reader.close();
  const photographs = report.pictures.filter((picture) => picture.naturalHeight === 1280);
  return { ...report, photographs };
}

test("a photograph is scaled down, loses its place, outlasts a reload and goes into the report", async (t) => {
  const tablet = await withPhotograph(t);
  assert.ok(Object.values(await tablet.stored()).join("").length < 30_000, "it is not in local storage");
  await tablet.reload();
  const report = await readReport(tablet);
  assert.ok(report.text.includes(REMARK));
  assert.deepEqual(
    report.photographs.map((picture) => picture.naturalWidth),
    [853],
  );
  const bytes = Buffer.from(report.photographs[0].src.split(",")[1], "base64");
  assert.ok(!bytes.includes("Exif") && !bytes.includes(PLACE));
  assert.ok(report.pictures.filter((picture) => picture.naturalWidth > picture.naturalHeight).length >= 2, "maps");
});

test("a photograph travels in a backup, and in a save only by choice", async (t) => {
  const tablet = await withPhotograph(t);
  const exported = async (id) => {
    const file = await tablet.exportFile(id);
    await tablet.tap("dismiss");
    return file;
  };
  await tablet.tap("menu");
  const [bare, whole] = [await exported("export"), await exported("export-with-photographs")];
  await tablet.press("Escape");
  await goHome(tablet);
  const backup = await exported("back-up");

  const friend = await openSmall(t, { site: tablet.site });
  for (const [file, photographs] of [
    [bare, 0],
    [{ ...whole, text: Buffer.from(`\ufeff${whole.text}`, "utf16le") }, 1],
    [whole, 1],
  ]) {
    await scrollToFoot(friend);
    await importBattle(friend, file);
    await friend.reload();
    const report = await readReport(friend);
    assert.deepEqual([report.text.split(REMARK).length - 1, report.photographs.length], [1, photographs]);
    await friend.press("Escape");
    await goHome(friend);
  }

  const replacement = await openSmall(t, { site: tablet.site });
  await scrollToFoot(replacement);
  await replacement.importFile(backup);
  await replacement.tap("restore-backup");
  await replacement.reload();
  await replacement.tap("continue");
  assert.equal((await readReport(replacement)).photographs.length, 1);
});

test("the story is rewritten, and copied with the player's text as text", async (t) => {
  const tablet = await withPhotograph(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await openStory(tablet);
  await tablet.tap((twin) => twin.id.startsWith("story-"));
  await type(tablet, "paragraph-text", "# It rained.");
  await taps(tablet, "note-done", "copy-report");
  const copied = async (id, kind) => {
    await tablet.tap(id);
    await tablet.tap("dismiss");
    return tablet.page.evaluate(async (wanted) => {
      const [item] = await navigator.clipboard.read();
      return (await item.getType(wanted)).text();
    }, kind);
  };
  const rich = await copied("copy-rich", "text/html");
  assert.ok(rich.includes("&lt;b&gt;Tea") && rich.includes("# It rained.") && rich.includes("data:image/jpeg"));
  const markdown = await copied("copy-markdown", "text/plain");
  assert.ok(markdown.includes("\\# It rained") && markdown.includes("\\*at\\*") && !markdown.includes("<b>"));
  const bbcode = await copied("copy-bbcode", "text/plain");
  assert.ok(bbcode.includes("cake") && !bbcode.includes("[url=x]"));
});

test("what is not a picture is refused, and a deleted remark comes back", async (t) => {
  const tablet = await openSmall(t, { query: intro("table") });
  await taps(tablet, "menu", "remark");
  await type(tablet, "note-text", REMARK);
  await pick(tablet, "note-album", { name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") });
  assert.match(await alertText(tablet), /not a picture/);
  await taps(tablet, "dismiss", "note-delete", "note-restore", "note-done");
  assert.ok((await readReport(tablet)).text.includes(REMARK));
});

test("a position is saved as a PNG, and the page is as it was", async (t) => {
  const tablet = await openSmall(t, { query: intro("map"), colorScheme: "dark" });
  const corner = () => tablet.page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } });
  const [dark, words] = [await corner(), await tablet.text()];
  await tablet.tap("menu");
  const [download] = await Promise.all([tablet.page.waitForEvent("download"), scrollAndTap(tablet, "save-picture")]);
  assert.match(download.suggestedFilename(), /-turn-1\.png$/);
  const png = await readFile(await download.path());
  assert.equal(png.subarray(1, 4).toString(), "PNG");
  assert.ok(png.readUInt32BE(16) > 1000 && png.length > 100_000, "it is large, and not blank");
  await taps(tablet, "dismiss", "close");
  assert.deepEqual([await corner(), await tablet.text()], [dark, words]);
});
