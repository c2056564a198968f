// Tests the pages of version-1.jsonl and of the example VM in Chromium. Run by .ci/page.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [pageDirectory, screenshotDirectory] = process.argv.slice(2);
const MARKUP_NAME = String.raw`</script><img src=x onerror=alert(1)>"'|${"`"}\\n\u{1b}[31m名`;
const DEMANGLED_NAME = "geo::area(int, int)";

async function testPage(browser, file, colorScheme, runChecks) {
  const page = await browser.newPage({ colorScheme, viewport: { width: 1200, height: 900 } });
  const url = pathToFileURL(`${pageDirectory}/${file}`).href;
  const unexpectedEvents = [];
  page.on("console", (message) => unexpectedEvents.push(message.text()));
  page.on("pageerror", (error) => unexpectedEvents.push(error.message));
  page.on("dialog", (dialog) => unexpectedEvents.push(`dialog: ${dialog.message()}`));
  page.on("request", (request) => request.url() === url || unexpectedEvents.push(`request: ${request.url()}`));
  await page.goto(url);
  await runChecks(page);
  assert.deepEqual(unexpectedEvents, []);
  await page.close();
}

const readTexts = (page, selector) => page.locator(selector).allTextContents();
const readMethodNames = (page) => readTexts(page, "tr.method button");
const readHistory = (page) => page.locator("td.history").innerText();

async function checkOverview(page) {
  const sections = ["Findings", "Outcomes", "Phases", "Timeline", "Methods", "Dispatches", "Counters"];
  assert.deepEqual(await readTexts(page, "h2:visible"), sections);
  assert.match((await readTexts(page, "#findings li"))[0], /^parse was held back.*80\.0% of the run time/);
  const tryCatch = await readTexts(page, "#outcomes tr:has-text('TryCatch') td");
  assert.deepEqual(tryCatch, ["NotOptimizedTryCatch", "1", "20.0%", "80.0%"]);
  assert.match(await page.locator("#phases").innerText(), /register allocation\s+40\.0%\s+400 µs/);
}

async function checkSortAndSearch(page) {
  assert.deepEqual((await readMethodNames(page)).slice(0, 3), ["parse", DEMANGLED_NAME, MARKUP_NAME]);
  await page.getByRole("button", { name: "Compile time" }).click();
  assert.deepEqual((await readMethodNames(page)).slice(0, 2), [DEMANGLED_NAME, "parse"]);
  await page.keyboard.press("Enter");
  assert.deepEqual((await readMethodNames(page)).slice(3), ["parse", DEMANGLED_NAME]);
  assert.deepEqual(await readTexts(page, "th[aria-sort=ascending]"), ["Compile time"]);

  await page.getByRole("searchbox").fill("trycatch");
  assert.deepEqual(await readMethodNames(page), ["parse"]);
  await page.getByRole("searchbox").fill("no such method");
  assert.deepEqual(await readMethodNames(page), []);
}

async function checkMethodHistories(page) {
  await page.getByRole("searchbox").fill("AREA");
  await page.locator("tr.method button").press("Enter");
  assert.match(await readHistory(page), /Attempt 2: CompiledOptimized[^]*app\.toy:9:1[^]*not inlined: try\/catch/);
  await page.keyboard.press("Space");
  assert.equal(await page.locator("td.history").count(), 0);

  await page.locator("#findings button").nth(1).click();
  assert.ok((await readHistory(page)).includes(MARKUP_NAME));
  assert.equal(await page.locator("img").count(), 0);

  await page.locator("canvas").press("Home");
  assert.match(await page.locator("#slice").innerText(), /^parse: NotOptimizedTryCatch, 200 µs/);
  await page.keyboard.press("Enter");
  assert.match(await readHistory(page), /Lift with\s+--optimize-try-catch/);
}

async function checkDispatches(page) {
  assert.equal(await page.locator('#heat-map td[title="i32.add → jump: 2"]').count(), 1);
  await page.locator("#heat-map tbody").getByRole("button", { name: "jump" }).click();
  assert.deepEqual(await readTexts(page, "#adjacent-opcodes td"), ["i32.add", "2", "100.0%", "i32.add", "2", "100.0%"]);
}

async function checkVmRecords(page) {
  const cells = await readTexts(page, "#vm td");
  assert.equal(cells[cells.indexOf("polynomial") + 1], "2");
  assert.equal(cells[cells.indexOf("wrong argument type") + 1], "11");
  assert.deepEqual(await readTexts(page, "tr.method:has-text('sextic') td.text"), ["sextic", "DegreeTooHigh", "typed"]);
  await page.getByRole("button", { name: "mixed was deoptimized 11 times" }).click();
  assert.match(await readHistory(page), /Source\s+program\.expr:3[^]*11 × wrong argument type; polynomial invalidated/);
  await page.getByRole("searchbox").fill("");
  assert.doesNotMatch(await page.locator("body").innerText(), /NaN|null|undefined/);
}

const args = ["--disable-gpu", "--disable-quic"];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
try {
  const backgrounds = new Set();
  for (const scheme of ["light", "dark"]) {
    await testPage(browser, "complete.html", scheme, async (page) => {
      for (const check of [checkOverview, checkSortAndSearch, checkMethodHistories, checkDispatches]) await check(page);
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      if (screenshotDirectory) await page.screenshot({ path: `${screenshotDirectory}/${scheme}.png`, fullPage: true });
    });
  }
  assert.equal(backgrounds.size, 2);
  await testPage(browser, "vm.html", "light", async (page) => {
    await checkVmRecords(page);
    if (screenshotDirectory) await page.screenshot({ path: `${screenshotDirectory}/vm.png`, fullPage: true });
  });
  await testPage(browser, "empty.html", "light", async (page) => {
    assert.match(await page.getByRole("alert").innerText(), /^Incomplete/);
    assert.doesNotMatch(await page.locator("body").innerText(), /NaN|null|undefined/);
  });
  console.log("page: ok");
} finally {
  await browser.close();
}
