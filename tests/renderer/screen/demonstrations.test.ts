import { expect, test } from 'vitest'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { GAMES } from '@shared/games/registry'
import { tableSchemas } from '@shared/protocol/tables'
import { playOut, waitsOf } from '@renderer/games/demonstration'

const SCRIPTS = import.meta.glob('../../../renderer/games/*/demonstration.ts', { eager: true })
const scriptOf = (id) => SCRIPTS[`../../../renderer/games/${id}/demonstration.ts`].demonstration

const LABELS = BUILT_IN_DECK.people[0].facts.map(({ label }) => label)

/** A second to look up, and then the pace of subtitles. */
const secondsToRead = (caption) => 1 + caption.length / 15
/** More would not fit on two lines beside the panel. */
const LONGEST_CAPTION = 80

/** The usual options, and those with each switch turned the other way. */
function variantsOf(game) {
  const usual = game.options.parse({})
  const switches = Object.keys(usual).filter((name) => typeof usual[name] === 'boolean')
  return [{}, ...switches.map((name) => ({ ...usual, [name]: !usual[name] }))]
}

test.each(GAMES)('$title is shown by its real rules, readably, in under 45 seconds', (game) => {
  for (const options of variantsOf(game)) {
    const demonstration = scriptOf(game.id)(options)
    const { steps } = demonstration
    const moves = steps.flatMap(({ meanwhile = [], moves = [] }) => [...meanwhile, ...moves])
    expect(playOut(game, demonstration).at(-1).at(-1).revision).toBe(moves.length)

    expect(steps.reduce((sum, { seconds }) => sum + seconds, 0)).toBeLessThan(45)
    for (const step of steps) {
      const { caption, seconds, fact = demonstration.fact } = step
      if (fact) expect.soft(LABELS, caption).toContain(fact)
      expect.soft(seconds, caption).toBeGreaterThanOrEqual(secondsToRead(caption))
      expect.soft(caption.length, caption).toBeLessThanOrEqual(LONGEST_CAPTION)
      expect.soft(Math.min(...waitsOf(step)), caption).toBeGreaterThanOrEqual(400)
    }

    const waitsMs = steps.map(({ seconds }) => seconds * 1000)
    const cover = { kind: 'demonstration', step: steps.length, waitsMs }
    expect(tableSchemas['table.cover'].safeParse({ cover }).error).toBeUndefined()
  }
})
