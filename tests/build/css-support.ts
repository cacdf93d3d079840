import postcss from 'postcss'
import { features, isTooNew } from '../../build/browser-support.mjs'

const { properties, selectors, types, 'at-rules': atRules } = features.css

/** MDN files functions and units under the types of value that they make. */
const childrenOf = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat')
const values = new Map([...Object.values(types).flatMap(childrenOf), ...childrenOf(types)])
for (const [name, feature] of childrenOf(types.color)) values.set(name, feature)
values.set('linear', types['easing-function']['linear-function'])

const wordsIn = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word)

/** What the oldest Chromium would drop from a style sheet. */
export function tooNewIn(css) {
  const found = new Set()
  const check = (name, feature) => isTooNew(feature) && found.add(name)

  postcss.parse(css).walk((node) => {
    if (node.type === 'atrule') {
      check(`@${node.name}`, atRules[node.name])
      for (const word of wordsIn(node.params, /\(([a-z-]+)/g)) {
        check(`@${node.name} (${word})`, atRules[node.name]?.[word])
      }
      if (node.params.includes('style(')) found.add('style()')
    } else if (node.type === 'rule') {
      for (const word of wordsIn(node.selector, /:([a-z-]+)/g)) check(`:${word}`, selectors[word])
      if (/\([^)]* of /.test(node.selector)) check('of', selectors['nth-child'].of_syntax)
      if (node.parent.type === 'rule') check('nesting', selectors.nesting)
    } else if (node.type === 'decl') {
      const { prop, value, parent } = node
      if (prop.startsWith('-webkit-') || parent.some((twin) => twin.prop === `-webkit-${prop}`))
        return
      if (parent.type === 'atrule') return void check(prop, atRules[parent.name]?.[prop])
      check(prop, properties[prop])
      if (!found.has(prop)) {
        for (const word of wordsIn(value, /(?<![\w-])([a-z][a-z-]*)/g)) {
          check(`${prop}: ${word}`, properties[prop]?.[word])
        }
      }
      for (const word of wordsIn(value, /([a-z][a-z-]*)\(/g)) check(`${word}()`, values.get(word))
      for (const unit of wordsIn(value, /\d([a-z]+)/g)) check(unit, types.length[unit])
      if (/(?<!gradient)\(from /.test(value)) check('from', types.color.rgb.relative_syntax)
    }
  })
  return [...found]
}
