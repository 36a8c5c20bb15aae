// Uses an exported lesson as a student would, and leaves the verdict in the page's title.
(async () => {
  const find = selector => document.querySelector(selector);
  const expect = (holds, what) => { if (!holds) throw new Error(what); };
  const place = () => parseInt(find("#count").textContent);
  const press = key => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  const swipe = (from, to) => {
    for (const [type, clientX] of [["pointerdown", from], ["pointerup", to]])
      find("img").dispatchEvent(new PointerEvent(type, {clientX, pointerType: "touch"}));
  };

  await new Promise((loaded, failed) => Object.assign(find("img"), {onload: loaded, onerror: failed}));
  expect(find("img").naturalWidth > 600, "the picture");
  expect(find("pre").textContent.includes("__global__"), "the source");
  press("ArrowRight");
  swipe(300, 100);
  expect(place() === 3, "a key and a swipe go on");
  swipe(100, 300);
  press("PageUp");
  expect(place() === 1, "and back");

  press(" ");
  await new Promise(later => setTimeout(later, 40000));
  expect(!find("#guess").hidden, "playing stops at the first question");
  const question = place();
  find("#guess").value = "999";
  find("#next").click();
  expect(find("#prompt").textContent.startsWith("✗ You said 999."), "a wrong guess");
  find("#back").click();
  find("#guess").value = slides[question].answer;
  find("#next").click();
  expect(find("#prompt").textContent.startsWith("✓"), "a right guess");
})().then(() => "passed", error => `failed: ${error.message}`).then(verdict => document.title = verdict);
