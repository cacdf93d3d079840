import { isDeepStrictEqual } from 'node:util'
import { refuse } from '@shared/base/refusal'
import { isGameId } from '@shared/games/registry'
import { gameKey, titleOf } from '@shared/games/titles'
import { keysOf } from '@shared/library/library'
import {
  gameFactsSchema,
  MOST_SPELLINGS,
  type GameFacts,
  type ListedGame,
  type ShelfGame,
} from '@shared/library/shelf-game'
import { isPlain } from '@shared/score-sheets/form'
import { PLAIN_SCORING } from '@shared/score-sheets/live-sheet'
import type { Store } from '../../store/store'
import type { Jobs } from '../jobs'
import type { League } from '../league'

export interface EditingNeeds {
  store: Store
  league: League
  jobs: Jobs
}

/** By its title alone, so that a page which has not heard of a rename cannot take it back. */
function listedGame({ games }: Store, title: string): ListedGame {
  const game = games.library().find(title)
  if (game && gameKey(game.title) === gameKey(title)) return game
  refuse('no-such-game', `${title} is no longer in the library under that title.`)
}

export function saveGame(needs: EditingNeeds, was: string | null, facts: GameFacts): void {
  const { store, jobs } = needs
  const before = was === null ? [] : [listedGame(store, was)]
  const game = withSpellings(facts, ...before.map(({ title }) => title))
  checkTitlesAreFree(store, game, before)
  const modelWritten = before.some((old) => old.modelWritten && differOnlyInCopies(old, game))
  const hasSameTitles = before.some((old) => isDeepStrictEqual(titlesOf(old), titlesOf(game)))
  // An import has settled on its titles before it writes them.
  if (!hasSameTitles) jobs.checkIdle()
  replace(needs, before, { ...game, modelWritten })
}

export function removeGame({ store }: EditingNeeds, title: string): void {
  const game = listedGame(store, title)
  const keys = keysOf(game)
  if (store.games.used().some((used) => keys.includes(gameKey(used.game)))) {
    const why = game.played ? 'has results' : 'is in a season or a tournament'
    refuse(
      'game-in-use',
      `${game.title} ${why}. Set its copies to 0, or merge it into another game.`,
    )
  }
  store.games.delete(game.title)
}

/**
 * The two as they stand, and what they would become. What `into` does not say is taken from the other,
 * and what the host wrote goes before what came with the app.
 */
export function mergeOf(store: Store, title: string, intoTitle: string): [ListedGame[], ShelfGame] {
  checkNotOurs(intoTitle)
  const [from, into] = [listedGame(store, title), listedGame(store, intoTitle)]
  if (from === into) refuse('same-game', 'Choose two different games to merge.')
  const isHosts = store.games.savedByHand().has(from.title) && !from.modelWritten
  const [first, second] = isHosts && into.modelWritten ? [from, into] : [into, from]
  const hasSheet = !isPlain(first.form) || first.form.byRounds
  const givesWay = first === from ? isWonAsUsual(from) : isScoringAssumed(store, into)
  const { sides, winner } = givesWay ? second : first
  const facts = {
    ...first,
    ...{ sides, winner },
    players: first.players ?? second.players,
    minutes: first.minutes ?? second.minutes,
    form: hasSheet ? first.form : second.form,
  }
  const borrows = !differOnlyInCopies(first, facts)
  const merged = {
    ...withSpellings({ ...facts, title: into.title, spellings: into.spellings }, ...titlesOf(from)),
    // Two spellings are seldom two boxes.
    copies: Math.max(into.copies, from.copies),
    modelWritten: first.modelWritten || (second.modelWritten && borrows),
  }
  return [[from, into], merged]
}

function isWonAsUsual({ sides, winner }: GameFacts): boolean {
  return sides === PLAIN_SCORING.sides && winner === PLAIN_SCORING.winner
}

/** A title from a file is won by the highest score only because nobody has said otherwise. */
function isScoringAssumed({ games }: Store, game: ListedGame): boolean {
  const isTyped = games
    .used()
    .some((used) => used.last?.typed && games.library().find(used.game) === game)
  const isStated = isTyped || game.modelWritten || games.savedByHand().has(game.title)
  return isWonAsUsual(game) && !isStated
}

/** Whatever is stored under any spelling of `game` takes its title. */
export function replace({ store, league }: EditingNeeds, old: ShelfGame[], game: ShelfGame): void {
  const keys = new Set(keysOf(game))
  const resultsChanged = store.transaction(() => {
    for (const { title } of old) store.games.delete(title)
    store.games.save(game)
    return store.titles.rewrite((title) => (keys.has(gameKey(title)) ? game.title : title))
  })
  if (resultsChanged) league.reload()
}

function titlesOf({ title, spellings }: GameFacts): string[] {
  return [title, ...spellings]
}

function withSpellings(game: GameFacts, ...more: string[]): GameFacts {
  const all = [...titlesOf(game), ...more]
  const keys = all.map(gameKey)
  const spellings = all.filter((text, index) => keys.indexOf(gameKey(text)) === index).slice(1)
  if (spellings.length > MOST_SPELLINGS) {
    refuse('spellings', `A game has at most ${MOST_SPELLINGS} other spellings. Remove some first.`)
  }
  return { ...game, spellings }
}

/** A title that only came with the app, or that nobody has played, gives way. */
function checkTitlesAreFree({ games }: Store, game: GameFacts, own: ListedGame[]): void {
  for (const text of titlesOf(game)) {
    checkNotOurs(text)
    const holder = games.library().find(text)
    if (!holder || own.includes(holder) || !(holder.played || holder.saved)) continue
    const isItsTitle = gameKey(holder.title) === gameKey(text)
    const clash = isItsTitle ? 'is already in the library' : `is a spelling of ${holder.title}`
    const wayOut = own.length > 0 ? 'If they are one game, merge them.' : 'Edit that game instead.'
    refuse('repeated-name', `${isItsTitle ? holder.title : text} ${clash}. ${wayOut}`)
  }
}

function checkNotOurs(title: string): void {
  const key = gameKey(title)
  if (isGameId(key)) {
    refuse('our-game', `${titleOf(key)} is a game that Close Call deals. Choose another title.`)
  }
}

function differOnlyInCopies(a: GameFacts, b: GameFacts): boolean {
  const factsOf = (game: GameFacts): unknown => gameFactsSchema.parse({ ...game, copies: 0 })
  return isDeepStrictEqual(factsOf(a), factsOf(b))
}
