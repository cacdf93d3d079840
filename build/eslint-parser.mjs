import { basename, dirname, join } from 'node:path'
import ts from 'typescript'
import tsEslint from 'typescript-eslint'

/** @typedef {{ filePath: string, projectService?: boolean, programs?: ts.Program[] }} Options */
/** @typedef {{ parseForESLint(code: string, options: Options): unknown }} Parser */

/** @type {Parser} */
const usual = tsEslint.parser

/** In an editor, ESLint outlives the files that it read. */
const isOneRun = /^eslint(\.js)?$/.test(basename(process.argv[1] ?? ''))

/**
 * What vue-eslint-parser hands on: the script, after a type for its `generic`.
 * @param {string} component
 * @returns {string}
 */
function scriptOf(component) {
  const [, tag = '', script = ''] = /<script(.*)>([^]*?)<\/script>/.exec(component) ?? []
  const [, generic, bound = 'unknown'] = /generic="(\w+)(?: extends(.+))?"/.exec(tag) ?? []
  return generic ? `type ${generic} = ${bound};\n${script}` : script
}

/**
 * @param {string} folder
 * @returns {ts.ParsedCommandLine}
 */
function readProject(folder) {
  const file = join(folder, 'tsconfig.json')
  const json = ts.readJsonConfigFile(file, (name) => ts.sys.readFile(name))
  const options = { allowNonTsExtensions: true }
  const vue = { extension: '.vue', isMixedContent: false, scriptKind: ts.ScriptKind.Deferred }
  return ts.parseJsonSourceFileConfigFileContent(json, ts.sys, folder, options, file, [], [vue])
}

/**
 * @param {string} folder
 * @returns {ts.Program}
 */
function createProgram(folder) {
  const { fileNames, options } = readProject(folder)
  if (basename(folder) === 'renderer') {
    fileNames.push(...readProject(join(folder, '../shared')).fileNames)
  }
  const host = ts.createCompilerHost(options, true)
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeInfo
  host.readFile = (name) => {
    const text = ts.sys.readFile(name)
    // ESLint makes a comment of a script's `#!` line.
    return text && (name.endsWith('.vue') ? scriptOf(text) : text.replace(/^#!/, '//'))
  }
  return ts.createProgram(fileNames, options, host)
}

/** @type {Map<string, ts.Program>} */
const programs = new Map()

/**
 * shared/ is in the pages' program, which has to work out nearly all of its types anyway.
 * @param {string} file
 * @returns {ts.Program}
 */
function programFor(file) {
  const config = ts.findConfigFile(dirname(file), (name) => ts.sys.fileExists(name)) ?? file
  const folder = dirname(config).replace(/shared$/, 'renderer')
  const program = programs.get(folder) ?? createProgram(folder)
  programs.set(folder, program)
  return program
}

/**
 * typescript-eslint's parser, with one program for each project. Its project service takes each
 * component's script for an edit of the file, and works out every type afresh. So the service is
 * left with text that really differs from the disk's, as after a fix.
 */
export const parser = {
  meta: { name: 'one-program' },
  /** @type {Parser['parseForESLint']} */
  parseForESLint(code, options) {
    const program = isOneRun && options.projectService ? programFor(options.filePath) : undefined
    const isCurrent = program?.getSourceFile(options.filePath)?.text === code
    const types = program && isCurrent ? { projectService: false, programs: [program] } : {}
    return usual.parseForESLint(code, { ...options, ...types })
  },
}
