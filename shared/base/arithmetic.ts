import { sumOf } from './sums'

const SUM = /^[+-]?\d+(?:\.\d+)?(?:[+*/-]-?\d+(?:\.\d+)?)*$/

/** Works out "12+3*(2-0.5)", written with no spaces and with points for decimals. NaN if it is no sum. */
export function valueOfSum(text: string): number {
  const plainer = text.replace(/(?<![\d)])\(([^()]*)\)(?![\d(])/, (_, sum: string) =>
    String(valueOfSum(sum)),
  )
  if (plainer !== text) return valueOfSum(plainer)
  const sum = text.replace(/^--/, '')
  return SUM.test(sum) ? sumOf(sum.split(/(?<=\d)(?=[+-])/).map(productOf)) : NaN
}

/** With the signs that keyboards and keypads offer turned into `- * /`. */
export function withPlainSigns(text: string): string {
  return text.replace(/[−–—]/g, '-').replace(/[x×]/gi, '*').replaceAll('÷', '/')
}

function productOf(term: string): number {
  return term
    .replace(/^\+/, '')
    .replace(/^--/, '')
    .split(/(?=[*/])/)
    .reduce((product, part) => {
      const factor = Number(part.replace(/^[*/]/, ''))
      return part.startsWith('/') ? product / factor : product * factor
    }, 1)
}
