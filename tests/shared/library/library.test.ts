import { describe, expect, test } from 'vitest'
import { isGameId } from '@shared/games/registry'
import { CATALOGUE } from '@shared/library/catalogue'
import { whatCanWePlay } from '@shared/library/choosing'
import { keysOf, Library } from '@shared/library/library'
import { titlesOffered } from '@shared/library/offered'
import { gameFactsSchema } from '@shared/library/shelf-game'
import { facts } from './facts'

const played = (game, last = {}) => ({
  game,
  last: { sides: 'ranked', winner: 'highest', typed: true, ...last },
})

describe('the catalogue', () => {
  test('has only games that a host could have saved, marked as model-written and not owned', () => {
    for (const game of CATALOGUE) {
      expect({ ...gameFactsSchema.parse(game), copies: 0, modelWritten: true }).toEqual(game)
    }
  })

  test('has no spelling twice, and none of ours', () => {
    const keys = CATALOGUE.flatMap(keysOf)
    expect(keys.filter((key, index) => keys.indexOf(key) < index || isGameId(key))).toEqual([])
  })
})

describe('a library', () => {
  test.each([
    ['settlers of  CATAN', 'Catan'],
    ['call me', 'call-me'],
    ['Knucklebones', 'Knucklebones'],
  ])('stores %s as %s', (typed, stored) => {
    expect(new Library().gameNamed(typed)).toBe(stored)
  })

  test('keeps the title that results have, with the catalogue’s facts behind it', () => {
    const library = new Library([], [played('Settlers of Catan')])
    expect(library.find('catan')).toMatchObject({
      ...{ title: 'Settlers of Catan', minutes: 90, copies: 1 },
      ...{ played: true, saved: false, modelWritten: true },
    })
    expect(library.games).toHaveLength(CATALOGUE.length)
  })

  test('leaves two spellings that both have results as two games, for the host to merge', () => {
    const library = new Library([], [played('Take 5'), played('6 nimmt!')])
    expect(['take 5', '6 NIMMT!'].map((title) => library.gameNamed(title))).toEqual([
      'Take 5',
      '6 nimmt!',
    ])
    const keys = library.games.flatMap(keysOf)
    expect(new Set(keys).size).toBe(keys.length)
  })

  test('follows a house rule that was typed, but not what an import assumed', () => {
    const used = [played('Uno', { winner: 'lowest' }), played('Hearts', { typed: false })]
    const library = new Library([], used)
    expect(used.map(({ game }) => library.scoringOf(game).winner)).toEqual(['lowest', 'lowest'])
  })

  test('lets a saved game take a title from the catalogue', () => {
    const library = new Library([facts('Birds', { spellings: ['Wingspan'] })])
    expect(library.find('Wingspan')).toMatchObject({ title: 'Birds', saved: true, played: false })
  })

  test('offers what was played, what is owned and ours before the well-known titles', () => {
    const { games } = new Library([facts('Yut'), facts('Awale', { copies: 0 })], [played('Zole')])
    const titles = titlesOffered(games)
    expect(titles.slice(0, 3)).toEqual(['Zole', 'Yut', 'Call Me'])
    expect(titles.indexOf('Awale')).toBeGreaterThan(titles.indexOf('Chainlink'))
  })
})

describe('what can we play', () => {
  const sized = (title, fewest, most, minutes, copies = 1) =>
    facts(title, { players: { fewest, most }, minutes, copies })
  const games = [
    ...[sized('Duel', 2, 2, 20), sized('Epic', 2, 5, 120), sized('Filler', 3, 6, 15, 2)],
    ...[sized('Middling', 2, 4, 45), sized('Sold', 2, 4, 10, 0), sized('Untimed', 3, 4, null)],
    facts('Mystery'),
  ]
  function ask(wanted, { sittings = [], lengths = [] } = {}) {
    const choices = whatCanWePlay({ games, sittings, lengths: new Map(lengths) }, wanted)
    const titles = (list) => list.flatMap(({ title, free }) => (free === null ? [] : title)).join()
    return [choices.fitting, choices.unsure, choices.out].map(titles)
  }
  const at = (game, finished = false) => ({ game, finished })

  test.each([
    [4, 45, ['Middling,Filler', 'Mystery,Untimed', '']],
    [4, null, ['Epic,Filler,Middling,Untimed', 'Mystery', '']],
    [2, 44, ['Duel', 'Mystery', '']],
  ])('for %i in %s minutes sets apart what is not known', (players, minutes, expected) => {
    expect(ask({ players, minutes })).toEqual(expected)
  })

  test('a game is out once every copy is at a table that has not finished', () => {
    const sittings = [at('Filler'), at('middling'), at('Epic', true), at(null)]
    expect(ask({ players: 4, minutes: 120 }, { sittings })).toEqual([
      'Epic,Filler',
      'Mystery,Untimed',
      'Middling',
    ])
  })

  test('what has been played here comes before the rest', () => {
    const known = games.map((game) => ({ ...game, played: game.title === 'Filler' }))
    const shelf = { games: known, sittings: [], lengths: new Map() }
    const [first, second] = whatCanWePlay(shelf, { players: 4, minutes: 120 }).fitting
    expect([first.title, second.title]).toEqual(['Filler', 'Epic'])
  })

  test('goes by how long a game takes here', () => {
    const lengths = Object.entries({ Middling: 70, Untimed: 30 }).map(([title, minutes]) => [
      title,
      { minutes, plays: 2 },
    ])
    expect(ask({ players: 4, minutes: 45 }, { lengths })).toEqual(['Untimed,Filler', 'Mystery', ''])
  })

  test('offers those of ours that fit, however many tables have them', () => {
    const shelf = { games: [], sittings: [at('luncheon')], lengths: new Map() }
    const ids = (players) =>
      whatCanWePlay(shelf, { players, minutes: 10 }).fitting.map((c) => c.game)
    expect(ids(4)).toContain('luncheon')
    expect(ids(4)).not.toContain('dream')
    expect(ids(1)).toEqual([])
  })
})
