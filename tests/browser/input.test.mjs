import assert from "node:assert/strict";
import test from "node:test";
import { answerOnce, MAP_BATTLE, position, scrollToFoot, TABLE_BATTLE } from "./answering.mjs";
import { openTablet, PHONE } from "./harness.mjs";

const firstAnswer = (tablet) => tablet.find((twin) => twin.answer);
const answers = async (tablet) => (await tablet.state()).answers;

test("a cancelled touch, a second finger and a drag answer nothing", async (t) => {
  const tablet = await openTablet(t, { query: TABLE_BATTLE });
  const before = await position(tablet);
  const { centre } = await firstAnswer(tablet);
  const spoilers = {
    cancel: [["touchCancel"]],
    "second finger": [["touchStart", centre, { x: 20, y: 400 }], ["touchEnd"]],
    "drag and return": [["touchMove", { x: centre.x + 60, y: centre.y }], ["touchMove", centre], ["touchEnd"]],
  };
  for (const [name, events] of Object.entries(spoilers)) {
    for (const event of [["touchStart", centre], ...events]) {
      await tablet.touch(...event);
      await tablet.nextFrames();
    }
    await tablet.settle();
    assert.deepEqual(await position(tablet), before, name);
  }
  await tablet.tap({ centre });
  assert.notDeepEqual(await position(tablet), before, "a plain tap on the same spot is taken");
});

test("the page is busy from the moment of an input until the twins show its outcome", async (t) => {
  const tablet = await openTablet(t, { query: TABLE_BATTLE });
  const seen = await tablet.page.evaluate(async () => {
    const { body } = document;
    document.querySelector("[data-answer]").click();
    const busyAtOnce = body.hasAttribute("data-busy");
    await new Promise((resolve) => {
      new MutationObserver(() => body.hasAttribute("data-busy") || resolve()).observe(body, { attributes: true });
    });
    return { busyAtOnce, answers: body.dataset.answers };
  });
  assert.deepEqual(seen, { busyAtOnce: true, answers: "1" });
});

test("the keyboard alone can answer through a twin and undo, and a held key acts once", async (t) => {
  const tablet = await openTablet(t, { query: TABLE_BATTLE });
  await tablet.page.locator("[data-answer]").first().focus();
  await tablet.press("Enter");
  assert.equal(await answers(tablet), 1);
  await tablet.press("u");
  assert.equal(await answers(tablet), 0);

  for (let repeats = 0; repeats < 4; repeats++) await tablet.page.keyboard.down("1");
  await tablet.page.keyboard.up("1");
  await tablet.settle();
  assert.equal(await answers(tablet), 1);
});

test("a mouse clicks, and its wheel scrolls", async (t) => {
  const tablet = await openTablet(t, { viewport: PHONE, hasTouch: false, isMobile: false });
  const top = await tablet.text();
  await tablet.page.mouse.move(200, 400);
  await tablet.page.mouse.wheel(0, 3000);
  await tablet.page.getByRole("button", { name: "About and theme" }).waitFor();
  await tablet.settle();
  assert.notEqual(await tablet.text(), top);

  const { centre } = await tablet.find("About and theme");
  await tablet.page.mouse.click(centre.x, centre.y);
  await tablet.settle();
  assert.match(await tablet.text(), /About Adjutant/);
});

test("a pinch zooms the map and not the page, and answers nothing", async (t) => {
  const tablet = await openTablet(t, { query: MAP_BATTLE });
  await answerOnce(tablet);
  const unit = await tablet.find((twin) => twin.answer && twin.id.startsWith("map-"));
  const apart = (gap) => [-gap, gap].map((offset) => ({ x: unit.centre.x + offset, y: unit.centre.y }));
  await tablet.swipe(apart(30), apart(55));
  assert.ok((await tablet.find(unit.id)).width > 1.3 * unit.width);
  assert.equal(await tablet.page.evaluate(() => visualViewport.scale), 1);
  assert.equal(await answers(tablet), 1);
});

test("a drag that starts on a real control scrolls instead of pressing it", async (t) => {
  const tablet = await openTablet(t, { viewport: PHONE });
  await scrollToFoot(tablet);
  let pickers = 0;
  tablet.page.on("filechooser", () => pickers++);
  const button = await tablet.find((twin) => twin.role === "import");
  await tablet.swipe([button.centre], [{ x: button.centre.x, y: button.centre.y + 60 }]);
  assert.ok((await tablet.find(button.id)).y > button.y + 30);
  assert.equal(pickers, 0);
});
