export const EDGE_NUMBERS = [
  ...[0, -1, 1, 2, 0.5, 0.1 + 0.2, 99, 100, 101, 255, 256, 1000, 10_001, 1e6, 1e12, -1e12],
  ...[2 ** 31, 2 ** 32, 864e13 + 1, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER],
  ...[1e308, 5e-324],
]

export const EDGE_TEXTS = [
  ...['', ' ', '0', '-1', '1e999', 'NaN', 'null', '1,5', '1.234', '(3)', '1st', '#REF!', '2+*3'],
  ...['__proto__', 'constructor', 'toString', '$&', '%', '%zz', '.*(', '\\', '"', ',', '..', '/'],
  ...["O'Brien", '=1+1', '<b>Ann</b>', 'ann', ' Ann ', 'Ann (tall)', 'Ann & Bo', 'Ann+Bo', '()'],
  ...[
    'Zoe\u0308',
    'Zoë',
    'İß',
    '李',
    'שלום\u202e',
    '👩‍👩‍👧',
    '\u200b',
    '\ud83d',
    'a\0b',
    'a\nb',
    'a\tb',
  ],
  ...['1900-01-01', '2199-12-31', '0000-00-00', '2026-02-30', '03/04/26', '2026-03-06 25:61'],
  ...[40, 41, 60, 61, 100, 101, 200, 201, 3000].map((length) => 'w'.repeat(length)),
  '😀'.repeat(40),
]

const EDGE_VALUES = [null, true, false, [], {}, [null], [[]], { type: 'deal' }]

/** Stands for nesting that is too deep for `JSON.stringify`, until `jsonText` writes it out. */
const DEEP = 'nested very deeply'

export function jsonText(value) {
  const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`
  return (JSON.stringify(value) ?? '').replace(`"${DEEP}"`, deep)
}

export function anyEdge(luck) {
  return luck.pick(
    luck.pick([EDGE_NUMBERS, EDGE_TEXTS, EDGE_TEXTS, [...EDGE_VALUES, DEEP, DEEP, DEEP]]),
  )
}
