// How the scripts find their tools on a new machine. Every installer is a stand-in that only records its call.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { repository } from "./support/server";

test.skip(process.platform === "win32", "The scripts need bash.");

/** Each program's shell code. */
type Programs = Record<string, string>;

const SYSTEM_PROGRAMS = ["bash", "dirname", "gzip", "mkdir", "sed", "tar", "touch"];
const RUST: Programs = {
  cargo: 'if [ "$1" = pkgid ]; then echo wasm-bindgen@0.2.1; fi',
  rustc: 'if [ "$2" = host-tuple ]; then echo this-system; else echo /; fi',
};
const OFFLINE: Programs = { ...RUST, cc: "", npm: "", curl: "exit 6" };
const TRUNK = "echo trunk 0.21.14";

const locate = (name: string) => execFileSync("bash", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** Runs `need_build_tools` where there are only these programs. A test's runs share one cache. */
function setUp(programs: Programs): { status: number | null; said: string; calls: string } {
  const home = test.info().outputPath("home");
  const bin = `${home}/${crypto.randomUUID()}`;
  mkdirSync(bin, { recursive: true });
  writeFileSync(`${bin}/calls`, "");
  for (const name of SYSTEM_PROGRAMS) symlinkSync(locate(name), `${bin}/${name}`);
  for (const [name, code] of Object.entries(programs)) {
    writeFileSync(`${bin}/${name}`, `#!/bin/sh\necho "${name} $* $CFLAGS" >>"${bin}/calls"\n${code}\n`, {
      mode: 0o755,
    });
  }
  const { status, stderr } = spawnSync(`${bin}/bash`, ["-c", "source scripts/tools.sh; need_build_tools"], {
    cwd: repository,
    env: { HOME: home, PATH: bin },
    encoding: "utf8",
  });
  return { status, said: stderr, calls: readFileSync(`${bin}/calls`, "utf8") };
}

/** A machine whose `curl` answers with a release of Trunk. */
function online(): Programs {
  const folder = test.info().outputPath();
  writeFileSync(`${folder}/trunk`, `#!/bin/sh\n${TRUNK}\n`, { mode: 0o755 });
  return { ...OFFLINE, curl: `tar -czf - -C "${folder}" trunk` };
}

test("with the internet nothing is compiled, and losing it later changes nothing", () => {
  const first = setUp(online());
  expect(first.calls).toContain("/v0.21.14/trunk-this-system.tar.gz");
  for (const { status, calls } of [first, setUp(OFFLINE)]) {
    expect(calls).not.toContain("install");
    expect(status).toBe(0);
  }
});

test("without ready-built programs they are compiled, Trunk with the flags that GCC 16 needs", () => {
  const { status, calls } = setUp(OFFLINE);
  expect(calls).toMatch(/cargo install trunk .*_VPCLMULQDQ .*_AVX512VNNI/);
  expect(calls).toContain("cargo install wasm-bindgen-cli --version 0.2.1 ");
  expect(status).toBe(0);
});

test("a wasm-opt of another version is not taken", () => {
  const withVersion = (version: string) => setUp({ ...OFFLINE, "wasm-opt": `echo "wasm-opt version ${version}"` });
  expect(withVersion("108").calls).toContain("binaryen@121");
  expect(withVersion("121").calls).not.toContain("binaryen");
  expect(withVersion("121 (version_121)").calls).not.toContain("binaryen");
});

test("a missing C compiler is named before anything is installed", () => {
  expect(setUp(RUST)).toEqual({ status: 1, said: expect.stringContaining("A C compiler is missing"), calls: "" });
});

test("a checkout made as on Windows has scripts that bash can run", () => {
  const clone = test.info().outputPath();
  const git = (...words: string[]) => execFileSync("git", ["-c", "core.autocrlf=true", ...words], { cwd: clone });
  git("init", "--quiet");
  copyFileSync(`${repository}/.gitattributes`, `${clone}/.gitattributes`);
  copyFileSync(`${repository}/scripts/run`, `${clone}/run`);
  git("add", ".");
  git("checkout-index", "--all", "--prefix=out/");
  expect(readFileSync(`${clone}/out/run`, "utf8")).not.toContain("\r");
});
