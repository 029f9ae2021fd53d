// Takes the reporting of panics out of the wasm, which stable Rust cannot leave out: a sixth of its size.
// Every check stays, and a panic is still a trap. No input causes one, and its message would go nowhere.

const PANIC_REPORTERS =
  /^(core|std)\S*::panicking::|_fail(ed)?(_rt)?(::h\w+)?$|handle_alloc_error|capacity_overflow|raw_vec::handle_error|panic_already/;

/** @typedef {{ from: number, to: number, name: string }} Constant */

/** Blanks the file, line and column that are kept for each panic. @param {Buffer} data @param {number} address */
function blankLocations(data, address) {
  /** @type {[number, number][]} */
  const dead = [];
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [path, length] = [data.readUInt32LE(at) - address, data.readUInt32LE(at + 4)];
    const isPath = path >= 0 && length < 999 && /[/\\]\w+\.rs$/.test(data.toString("latin1", path, path + length));
    if (isPath) dead.push([at, at + 16], [path, path + length]);
  }
  for (const [from, to] of dead) data.fill(0, from, to);
}

/**
 * Blanks the standard library's messages and Unicode tables that nothing points to any more.
 * @param {Buffer} data @param {number} address @param {string} linkMap @param {string} code
 */
function blankUnusedConstants(data, address, linkMap, code) {
  /** @type {Constant[]} */
  const constants = [...linkMap.matchAll(/^ +(\w+) +\w+ +(\w+) .*:\(\.rodata\.(.*)\)$/gm)].map(
    ([, start, size, name]) => {
      const from = Number.parseInt(start, 16) - address;
      return { from, to: from + Number.parseInt(size, 16), name };
    },
  );
  // Nameless constants carry a hash of their crate, and most are this crate's. Those all stay.
  const crates = constants.map(({ name }) => /^\.Lanon\.(\w+)/.exec(name)?.[1]);
  const share = (/** @type {string | undefined} */ crate) => crates.filter((other) => crate && other === crate).length;
  const own = crates.reduce((most, crate) => (share(crate) > share(most) ? crate : most), undefined);
  let unused = constants.filter(({ name }, at) => (crates[at] && crates[at] !== own) || name.includes("unicode_data"));
  const inCode = [...code.matchAll(/(?:i32\.const |offset=)(\d+)/g)].map(([, number]) => Number(number) - address);
  for (let before = Infinity; unused.length < before; ) {
    before = unused.length;
    const pointers = new Set(inCode);
    for (let at = 0; at + 4 <= data.length; at += 4) {
      if (!unused.some(({ from, to }) => at >= from && at < to)) pointers.add(data.readUInt32LE(at) - address);
    }
    unused = unused.filter(({ from, to }) => ![...pointers].some((pointer) => pointer >= from && pointer <= to));
  }
  for (const { from, to } of unused) data.fill(0, from, to);
}

/** @param {Buffer} wasm @param {string} linkMap @returns {Promise<Uint8Array>} */
export async function shrink(wasm, linkMap) {
  // The package's types lag behind it.
  const binaryen = /** @type {any} */ ((await import("binaryen")).default);
  const features = [
    "MutableGlobals",
    "SignExt",
    "NontrappingFPToInt",
    "Multivalue",
    "SIMD128",
    "BulkMemory",
    "BulkMemoryOpt",
    "ReferenceTypes",
  ];
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setLowMemoryUnused(true);
  const withoutReporters = () => {
    const module = binaryen.readBinary(wasm);
    module.setFeatures(features.reduce((all, name) => all | binaryen.Features[name], 0));
    for (let index = 0; index < module.getNumFunctions(); index++) {
      const func = module.getFunctionByIndex(index);
      const { name, module: importedFrom } = binaryen.getFunctionInfo(func);
      // Only a panic's message is ever formatted.
      if (!importedFrom && (PANIC_REPORTERS.test(name) || /::fmt::/.test(name)))
        binaryen.Function.setBody(func, module.unreachable());
    }
    return module;
  };

  const trial = withoutReporters();
  const { offset, data } = trial.getDataSegmentInfo(trial.getDataSegment(".rodata"));
  const start = wasm.indexOf(new Uint8Array(data));
  const constants = wasm.subarray(start, start + data.byteLength);
  trial.optimize();
  blankLocations(constants, offset);
  blankUnusedConstants(constants, offset, linkMap, trial.emitText().replace(/^ \(data .*$/gm, ""));

  const module = withoutReporters();
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  return module.emitBinary();
}
