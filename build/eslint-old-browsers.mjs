import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { features, isTooNew } from './browser-support.mjs'
import { OLDEST_BROWSERS } from './browsers.mjs'
import { root } from './paths.mjs'

const POLYFILLS = 'renderer/link/old-browsers.ts'
const polyfills = readFileSync(join(root, POLYFILLS), 'utf8')

/**
 * As core-js spells it, in which `Array.toSorted` is `es.array.to-sorted`.
 * @param {string} name
 * @returns {boolean}
 */
function isPolyfilled(name) {
  const spelt = name.replace(/(?<=[a-z])[A-Z]/g, '-$&').toLowerCase()
  return polyfills.includes(`core-js/modules/es.${spelt}.js`)
}

/**
 * MDN's name for the type that TypeScript declares.
 * @param {ts.Symbol | undefined} type
 * @returns {string}
 */
function ownerNamed(type) {
  const name = (type?.name ?? '').replace(/^Readonly|Constructor$/, '')
  if (/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(name)) return 'TypedArray'
  return name === 'IteratorObject' ? 'Iterator' : name
}

/**
 * @param {string} name a global
 * @returns {import('./browser-support.mjs').Feature | undefined}
 */
function globalNamed(name) {
  const { javascript, api } = features
  const { builtins } = javascript
  return builtins?.[name] ?? builtins?.Intl?.[name] ?? api[name] ?? api.Window?.[name]
}

/**
 * Goes by types, so that `with` on an array is told from `with` on anything of ours.
 * @type {import('eslint').Rule.RuleModule}
 */
const rule = {
  create(context) {
    /** @type {unknown} */
    const parsed = context.sourceCode.parserServices
    const { program, esTreeNodeToTSNodeMap: nodes } =
      /** @type {{ program?: ts.Program, esTreeNodeToTSNodeMap: Map<object, ts.Node> }} */ (parsed)
    if (!program) return {}
    const checker = program.getTypeChecker()

    /**
     * @param {ts.Node} node
     * @returns {string | undefined} the built-in that it names, if that is too new
     */
    function tooNewAt(node) {
      const symbol = checker.getSymbolAtLocation(node)
      const builtIn = symbol?.declarations?.find((declaration) =>
        program?.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      )
      if (!symbol || !builtIn) return undefined
      const { name } = symbol
      if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
        return isTooNew(globalNamed(name)) ? name : undefined
      }
      const { expression } = node.parent
      const type = checker.getTypeAtLocation(expression).getNonNullableType()
      const owners = [
        ownerNamed(checker.getTypeAtLocation(builtIn.parent).symbol),
        ...lineageOf(type).map(({ symbol }) => ownerNamed(symbol)),
        expression.getText(),
      ]
      const owner = owners.find((each) =>
        isTooNew(globalNamed(each)?.[name] ?? globalNamed(each)?.[`${name}_static`]),
      )
      return owner && `${owner}.${name}`
    }

    return {
      Identifier(node) {
        const typed = nodes.get(node)
        const name = typed && !ts.isPartOfTypeNode(typed) && tooNewAt(typed)
        if (!name || isPolyfilled(name)) return
        const advice = `Do without it, or import it from core-js in ${POLYFILLS}.`
        context.report({
          node,
          message: `Chromium ${OLDEST_BROWSERS.chrome} has no ${name}. ${advice}`,
        })
      },
    }
  },
}

/**
 * MDN lists a mixin's members under the types that take it in.
 * @param {ts.Type} type
 * @returns {ts.Type[]}
 */
function lineageOf(type) {
  const declared = /** @type {Partial<ts.TypeReference>} */ (type).target ?? type
  return [type, ...(declared.getBaseTypes() ?? []).flatMap(lineageOf)]
}

/** @type {import('eslint').Linter.Config} */
export const oldBrowsers = {
  files: ['{shared,renderer}/**/*.{ts,vue}'],
  plugins: { pages: { rules: { 'old-browsers': rule } } },
  rules: { 'pages/old-browsers': 'error' },
}
