// Times the HTML report at the given path in headless Chromium: the median of five fresh loads.
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const url = pathToFileURL(process.argv[2]).href;
const steps = {
  "load, until the table shows": (page) => page.goto(url).then(() => page.waitForSelector("tr.method")),
  sort: (page) => page.click("th button:text-is('Code')").then(() => page.waitForSelector("th[aria-sort] :text-is('Code')")),
  search: (page) => page.fill("#search", "function_49999").then(() => page.waitForSelector("text=1 of 1 method")),
  "open a method": (page) => page.click("tr.method button").then(() => page.waitForSelector("td.history")),
};

const args = ["--disable-gpu", "--disable-quic"];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
const times = new Map(Object.keys(steps).map((name) => [name, []]));
for (let round = 0; round < 5; round++) {
  const page = await browser.newPage();
  for (const [name, step] of Object.entries(steps)) {
    const start = performance.now();
    await step(page);
    times.get(name).push(performance.now() - start);
  }
  await page.close();
}
await browser.close();
console.log("\n| In Chromium | Time |\n|---|--:|");
for (const [name, ms] of times) console.log(`| ${name} | ${ms.sort((a, b) => a - b)[2].toFixed(0)} ms |`);
