/** Files that belong together are joined, and a wrong one spoils nothing. */
import { expect } from "@playwright/test";
import { CIV3, CIV4, file, GAME, json, test, TYPED_CIV4, WRONG } from "./player";

const HISTORY = file("examples/galciv2-history.csv");
const ENDINGS = file("examples/galciv2-endings.csv");
const LATER = json("later.json", { ...TYPED_CIV4, turn: 120, population: 80 });

for (const files of [
  [GAME, LATER],
  [LATER, GAME],
]) {
  test(`two games go in the order of their turns, ${files[0]?.name ?? ""} first`, async ({
    player,
  }) => {
    await player.drop(...files);
    await expect(player.headline).toContainText("rose by 300");
    await player.press("Swap");
    await expect(player.headline).toContainText("fell by 300");
    await player.press("Score");
    await expect(player.headline).toContainText("Score 1,000");
  });
}

test("an earlier save dropped on Compare comes first", async ({ player }) => {
  await player.drop(LATER);
  await player.press("Compare");
  await player.drop(GAME);
  await expect(player.headline).toContainText("rose by 300");
});

for (const files of [
  [HISTORY, ENDINGS],
  [ENDINGS, HISTORY],
]) {
  test(`a history and its endings are one game, ${files[0]?.name ?? ""} first`, async ({
    player,
    page,
  }) => {
    await player.drop(...files);
    await expect(player.headline).toContainText(/scores about/);
    await expect(page.locator(".title")).toContainText(/history\.csv/);
    await expect(page.locator(".title")).toContainText(/endings\.csv/);
  });
}

test("two histories are compared", async ({ player }) => {
  await player.drop(HISTORY, {
    name: "short.csv",
    buffer: Buffer.from("turn,income,research,military\n1,10,5,0\n50,900,70,9\n"),
  });
  await expect(player.tab("Compare")).toHaveAttribute("aria-current", "true");
});

test("a history and a calibration join a typed game", async ({ player }) => {
  await player.press("Example: Galactic Civilizations II", "Calibrate");
  const calibration = await player.download(() => player.press("Save calibration"));
  await player.press("hiscore: start page", "Type it in: Galactic Civilizations II");
  await player.field("Finishing turn").fill("130");
  await player.drop(HISTORY);
  await expect(player.headline).toContainText("relative");
  await player.drop(calibration);
  await expect(player.headline).not.toContainText("relative");
  await expect(player.headline).toContainText("130");
  await expect(player.field("Finishing turn")).toHaveValue("130");
});

test("a good save opens beside a wrong file's error, which then goes", async ({ player, page }) => {
  await player.drop(WRONG, CIV4);
  await expect(player.headline).toContainText("1,815");
  await expect(page.getByRole("alert")).toContainText("notes.txt");
  await player.field("Population").fill("300");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("two wrong files are each refused, and nothing opens", async ({ player, page }) => {
  await player.drop(WRONG, { name: "empty.SAV", buffer: Buffer.alloc(0) });
  await expect(page.getByRole("alert")).toHaveText([/notes\.txt/, /empty\.SAV/]);
  await expect(player.button("Example: Civilization IV")).toBeVisible();
  await player.press("Dismiss");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a file that cannot be added leaves the result in place", async ({ player, page }) => {
  await player.drop(CIV4);
  await player.pick("Add a file", CIV3);
  await expect(page.getByRole("alert")).toContainText("is for Civilization III");
  await expect(player.headline).toContainText("1,815");
  await expect(player.button("Remove Atlantis.SAV")).toHaveCount(0);
  await player.press("Forecast");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("another game's save is refused for comparing, so there is none to swap", async ({
  player,
  page,
}) => {
  await player.drop(CIV3);
  await player.press("Compare");
  await player.pick("Choose the other save", CIV4);
  await expect(page.getByRole("alert")).toContainText("for Civilization IV, not Civilization III");
  await expect(player.button("Swap")).toHaveCount(0);
  await player.press("Score");
  await expect(player.headline).toContainText("Score 180");
});

test("a Galactic Civilizations II save leads to typing it in", async ({ player, page }) => {
  await player.drop({ name: "Terran.GC2Sav", buffer: Buffer.alloc(64) });
  await expect(page.locator(".title")).toContainText("Galactic Civilizations IITyped in");
  await expect(page.getByText("saves cannot be read")).toBeVisible();
});
