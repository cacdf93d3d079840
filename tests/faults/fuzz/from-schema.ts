import { z } from 'zod'
import { anyEdge, EDGE_NUMBERS, EDGE_TEXTS } from './edges'

const described = new WeakMap()

/**
 * Makes up a value in the shape of a zod schema. `known.values` gives what a field of some name
 * might really hold, from the fields before it, and `known.records` gives fields that go together.
 */
export function fromSchema(schema, luck, known = { values: {}, records: [] }) {
  if (!described.has(schema)) {
    described.set(schema, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))
  }
  // Most values have no edge in them at all, or a large one would never be accepted.
  const edgy = luck.oneIn(3)
  const atEdge = () => edgy && luck.oneIn(5)

  function make(node, name, before) {
    const choices = node.anyOf ?? node.oneOf ?? (Array.isArray(node.type) && typesOf(node))
    if (choices) {
      const filled = choices.filter(({ type }) => type !== 'null')
      return make(luck.pick(luck.oneIn(3) ? choices : filled), name, before)
    }
    if ('const' in node) return node.const
    if (node.enum) return luck.pick(node.enum)
    const real = known.values[name]?.(before).filter((value) => fits(node, value)) ?? []
    if (real.length > 0 && !atEdge()) return luck.pick(real)
    return (MAKERS[node.type] ?? (() => anyEdge(luck)))(node, name, before)
  }

  function number({ type, minimum = -1e308, maximum = 1e308 }) {
    if (!atEdge()) return Math.min(maximum, Math.max(0, minimum) + luck.below(4))
    const edges = EDGE_NUMBERS.filter((edge) => type === 'number' || Number.isInteger(edge))
    return luck.pick([minimum, maximum, ...edges.filter((n) => n >= minimum && n <= maximum)])
  }

  function array({ prefixItems, items, minItems = 0, maxItems = 300 }, name, before) {
    if (prefixItems) return prefixItems.map((item) => make(item, name, before))
    const length = atEdge()
      ? luck.pick([minItems, 1, Math.min(maxItems, items.type === 'string' ? 300 : 12)])
      : Math.min(maxItems, 1 + luck.below(5))
    const made = Array.from({ length }, () => make(items, name, before))
    if (length > 20) return made.map((text, at) => (items.enum ? text : `${text} ${at}`))
    return atEdge() ? made : [...new Set(made)]
  }

  function object({ properties = {}, required = [], additionalProperties: others }, name) {
    if (others) return luck.oneIn(2) ? {} : { [luck.pick(EDGE_TEXTS)]: make(others, name, {}) }
    const records = known.records.filter((one) => Object.keys(one).every((key) => properties[key]))
    const record = records.length > 0 ? luck.pick(records) : {}
    const made = {}
    for (const [key, node] of Object.entries(properties)) {
      if (!required.includes(key) && !(key in record) && luck.oneIn(2)) continue
      made[key] = key in record && !atEdge() ? record[key] : make(node, key, made)
    }
    return made
  }

  const MAKERS = {
    null: () => null,
    boolean: () => luck.oneIn(2),
    string: () => (atEdge() ? luck.pick(EDGE_TEXTS) : `Word ${luck.below(50)}`),
    integer: number,
    number,
    array,
    object,
  }
  return make(described.get(schema), '', {})
}

const typesOf = (node) => node.type.map((type) => ({ ...node, type }))

function fits({ type }, value) {
  if (value === undefined || value === null) return false
  const actual = Array.isArray(value) ? 'array' : typeof value
  return type === undefined || actual === (type === 'integer' ? 'number' : type)
}
