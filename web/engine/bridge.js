// Calls the engine through Python's C API. Pyodide's own proxies would do too, but setting them up
// is a third of a return visit's work, and all that crosses here is one string each way.

/**
 * The part of Pyodide's Emscripten module that is used. Numbers are addresses in its memory.
 * @typedef {object} Interpreter
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(bytes: number) => string} UTF8ToString
 * @property {(bytes: number) => void} _free
 * @property {(bytes: number) => number} _PyUnicode_FromString
 * @property {(text: number) => number} _PyUnicode_AsUTF8
 * @property {(callable: number, argument: number) => number} _PyObject_CallOneArg
 * @property {(object: number) => void} _Py_DecRef
 * @property {() => void} _PyErr_Print
 */

/**
 * Imports the engine and gives the address of its entry point. What exists by then is never
 * collected, as some of it stands for JavaScript objects, which a snapshot does not carry.
 */
export const FIND_ENTRY = `import gc
from osteria.engine.api import call
gc.collect()
gc.freeze()
id(call)`;

/**
 * @param {Interpreter} python
 * @param {number} entry the address of a Python function from text to text
 * @returns {(request: string) => string}
 */
export function bridge(python, entry) {
  /** @param {number} address */
  function checked(address) {
    if (address) return address;
    python._PyErr_Print();
    throw new Error("Python raised an exception");
  }

  return (request) => {
    const bytes = python.stringToNewUTF8(request);
    const question = checked(python._PyUnicode_FromString(bytes));
    python._free(bytes);
    const answer = checked(python._PyObject_CallOneArg(entry, question));
    const text = python.UTF8ToString(checked(python._PyUnicode_AsUTF8(answer)));
    python._Py_DecRef(question);
    python._Py_DecRef(answer);
    return text;
  };
}
