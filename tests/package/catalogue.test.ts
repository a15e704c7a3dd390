import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { readCatalogue } from "../../web/tools/catalogues.ts";
import { root } from "../browser/site.ts";

const copy = mkdtempSync(join(tmpdir(), "hanoi catalogue "));
for (const folder of ["src", "web", ".ci"]) cpSync(join(root, folder), join(copy, folder), { recursive: true });
const path = join(copy, "src/text/po/ru.po");
const russian = readFileSync(path, "utf8");
const gettextAccepts = () => spawnSync(join(copy, ".ci/messages.sh"), { cwd: copy }).status === 0;
after(() => rmSync(copy, { recursive: true }));

test("the catalogue passes the build's check and gettext's", () => {
  writeFileSync(path, russian);
  assert.ok(readCatalogue([path]).sentences.length > 300);
  assert.ok(gettextAccepts());
});

for (const [fault, good, bad, message] of [
  ["a missing argument", '"Сделано ходов: {0}"', '"Сделано ходов"', /other arguments/],
  ["a missing plural form", 'msgstr[2] "{0} дисков"\n', "", /needs 3 plural forms/],
  ["a missing translation", '"Решено!"', '""', /not translated/],
]) {
  test(`${fault} fails both`, () => {
    assert.ok(russian.includes(good));
    writeFileSync(path, russian.replace(good, bad));
    assert.throws(() => readCatalogue([path]), message);
    assert.ok(!gettextAccepts());
  });
}
