import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'postcss'
import { describe, expect, test } from 'vitest'
import { GAMES } from '@shared/games/registry'
import { root } from '../../build/paths.mjs'

const INKS = ['--felt-shade', '--felt-tint', '--felt-glint']
const IDS = GAMES.map(({ id }) => id)

const read = (path) => readFileSync(join(root, 'renderer', path), 'utf8')

function declared(path, selector) {
  const rule = parse(read(path)).nodes.find((node) => node.selector === selector)
  return Object.fromEntries(rule.nodes.map(({ prop, value }) => [prop, value]))
}

function paletteOf(id, theme) {
  const selector = `${theme === 'light' ? "[data-theme='light'] " : ''}[data-look='${id}']`
  return declared(`games/${id}/look/palette.css`, selector)
}

function coloursOf(id, theme) {
  return {
    ...declared('ui/colours.css', ':root'),
    ...(theme === 'light' && declared('ui/colours.css', ":root[data-theme='light']")),
    ...paletteOf(id, theme),
  }
}

/** Red, green and blue from 0 to 1. A colour of eight digits is laid over `ground`. */
function rgb(hex, ground = [0, 0, 0]) {
  const [red, green, blue, alpha = 1] = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255)
  return [red, green, blue].map((value, index) => value * alpha + ground[index] * (1 - alpha))
}

const linear = (colour) =>
  colour.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
const weighed = (values, weights) =>
  weights.reduce((sum, weight, index) => sum + weight * values[index], 0)

/** WCAG's ratio. */
function contrast(...pair) {
  const lights = pair.map((colour) => weighed(linear(colour), [0.2126, 0.7152, 0.0722]) + 0.05)
  return Math.max(...lights) / Math.min(...lights)
}

function oklab(colour) {
  const cones = [
    [0.4122, 0.5363, 0.0514],
    [0.2119, 0.6807, 0.1074],
    [0.0883, 0.2817, 0.63],
  ].map((row) => Math.cbrt(weighed(linear(colour), row)))
  return [
    [0.2105, 0.7936, -0.0041],
    [1.978, -2.4286, 0.4506],
    [0.0259, 0.7828, -0.8087],
  ].map((row) => weighed(cones, row))
}

/** Counts hue as well as lightness. About 0.02 can just be seen. */
const difference = (a, b) => Math.hypot(...oklab(a).map((value, axis) => value - oklab(b)[axis]))

describe.each(IDS.flatMap((id) => ['dark', 'light'].map((theme) => [id, theme])))(
  '%s in the %s theme',
  (id, theme) => {
    const colours = coloursOf(id, theme)
    const colour = (name) => rgb(colours[name])

    test('text has a contrast of 4.5 on the felt and on every ink, bare or raised', () => {
      for (const ground of ['--felt', '--felt-edge', ...INKS]) {
        const raised = rgb(colours['--felt-raised'], colour(ground))
        for (const text of ['--felt-text', '--felt-muted', '--felt-accent']) {
          const least = Math.min(
            ...[colour(ground), raised].map((on) => contrast(colour(text), on)),
          )
          expect(least, `${text} on ${ground}`).toBeGreaterThanOrEqual(4.5)
        }
      }
    })

    test.each([
      ['--attention', 0.1],
      ['--card', 0.08],
    ])('%s stands out from the felt', (mark, least) => {
      for (const ground of ['--felt', '--felt-edge']) {
        expect(difference(colour(mark), colour(ground)), ground).toBeGreaterThanOrEqual(least)
      }
    })
  },
)

test.each(IDS)('the backdrop of %s has no colour but the inks', (id) => {
  const drawing = read(`games/${id}/look/backdrop.svg`)
  const paints = [...drawing.matchAll(/ (?:fill|stroke)="(?!none)(.*?)"/g)].map(
    ([, paint]) => paint,
  )
  expect(drawing).toContain('id="backdrop"')
  expect(new Set(paints)).toEqual(new Set(INKS.map((ink) => `var(${ink})`)))
})
