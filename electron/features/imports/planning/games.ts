import { isDeepStrictEqual } from 'node:util'
import { listed } from '@shared/base/text'
import { gameKey } from '@shared/games/titles'
import type { Library, UsedTitle } from '@shared/library/library'
import { MOST_COPIES, MOST_SPELLINGS, type ListedGame } from '@shared/library/shelf-game'
import { copiesText, rangeText, SIDES, WINNERS } from '@shared/library/wording'
import type { GameNews, GamesReport } from '@shared/protocol/game-imports'
import { PLAIN_SCORING } from '@shared/score-sheets/live-sheet'
import type { Fact, GameLine, GameList, StatedFacts } from '../../../files/games/game-list'
import { capped } from '../../../files/imports/report'

const FACTS: Fact[] = ['players', 'minutes', 'copies', 'sides', 'winner']

const BLANK: Omit<ListedGame, 'title'> = {
  ...PLAIN_SCORING,
  ...{ spellings: [], players: null, minutes: null, copies: 0, modelWritten: false },
  ...{ saved: false, played: false },
}

/** The library as it is, and where its facts came from. */
interface HeldGames {
  library: Library
  savedByHand: Set<string>
  used: readonly UsedTitle[]
}

export interface GamesPlan {
  /** Those to save. */
  games: ListedGame[]
  report: GamesReport
}

/** All that a file says about one game. */
interface Gathered {
  before: ListedGame
  said: StatedFacts
  spellings: string[]
}

export function planGames(list: GameList, held: HeldGames): GamesPlan {
  const { library, used } = held
  const typed = new Set(used.map(({ game, last }) => last?.typed && library.find(game)))
  const games: ListedGame[] = []
  const [added, filledIn]: [GameNews[], GameNews[]] = [[], []]
  const doubts = [...list.doubts]
  const gone = goneFrom(list, library)
  const gathered = gather([...list.games, ...gone.map(({ game }) => game)], library)
  const heeded = new Set(gone.map(({ remark }) => remark))

  for (const { before, said, spellings } of gathered) {
    const { title } = before
    const differing = FACTS.filter((fact) => differs(fact, said, before, list.countsCopies))
    const kept = differing.filter((fact) =>
      held.savedByHand.has(title)
        ? isSetByHand(before, fact)
        : typed.has(before) && (fact === 'sides' || fact === 'winner'),
    )
    const changed = differing.filter((fact) => !kept.includes(fact))
    const after: ListedGame = {
      ...before,
      ...Object.fromEntries(changed.map((fact) => [fact, said[fact]])),
      spellings,
      modelWritten: before.modelWritten && !(said.players && said.minutes),
    }
    if (kept.length > 0) {
      const [ours, theirs] = [before, said].map((facts) => listed(wordsFor(kept, facts)))
      doubts.push({
        line: 0,
        message: `${title} stays as you have it: ${ours}. The file has ${theirs}.`,
      })
    }
    const news = [
      ...wordsFor(changed, after),
      ...spellings.slice(before.spellings.length).map((text) => `also called ${text}`),
    ]
    if (news.length === 0 && library.find(title) === before) continue
    games.push(after)
    if (before.saved || before.played) filledIn.push({ title, facts: news })
    else added.push({ title, facts: wordsFor(notableIn(after, changed), after) })
  }

  const report = {
    layout: list.layout,
    added: capped(added),
    filledIn: capped(filledIn),
    alreadyHere: gathered.length - games.length,
    doubts: capped(doubts),
    skipped: capped(list.skipped.filter((remark) => !heeded.has(remark))),
  }
  return { games, report }
}

/** The lines that disown a game which has a copy here, and which no other line gives one. */
function goneFrom({ games, unowned }: GameList, library: Library): GameList['unowned'] {
  const gameOn = ({ title, original }: GameLine): ListedGame | undefined =>
    library.find(title) ?? library.find(original ?? title)
  const owned = new Set(games.filter(({ copies }) => copies).map(gameOn))
  return unowned.filter(({ game }) => gameOn(game)?.copies && !owned.has(gameOn(game)))
}

/** Lines that are one game add up their copies. The first to give any other fact stands. */
function gather(games: GameLine[], library: Library): Gathered[] {
  const byGame = new Map<ListedGame, Gathered>()
  const newSpellings = new Map<string, ListedGame>()
  const find = (title: string | null): ListedGame | undefined =>
    title === null ? undefined : (library.find(title) ?? newSpellings.get(gameKey(title)))

  for (const { title, original, ...facts } of games) {
    const before = find(title) ?? find(original) ?? { ...BLANK, title }
    const game = byGame.get(before) ?? { before, said: facts, spellings: [...before.spellings] }
    if (byGame.has(before)) game.said = together(game.said, facts)
    game.said.copies &&= Math.min(game.said.copies, MOST_COPIES)
    byGame.set(before, game)
    for (const text of original === null ? [title] : [title, original]) {
      if (find(text) || game.spellings.length >= MOST_SPELLINGS) continue
      newSpellings.set(gameKey(text), before)
      if (text !== before.title) game.spellings.push(text)
    }
  }
  return [...byGame.values()]
}

function together(first: StatedFacts, next: StatedFacts): StatedFacts {
  return {
    players: first.players ?? next.players,
    minutes: first.minutes ?? next.minutes,
    copies: first.copies === null ? next.copies : first.copies + (next.copies ?? 0),
    sides: first.sides ?? next.sides,
    winner: first.winner ?? next.winner,
  }
}

function differs(
  fact: Fact,
  said: StatedFacts,
  before: ListedGame,
  countsCopies: boolean,
): boolean {
  if (said[fact] === null) return false
  if (fact === 'copies' && said.copies && !countsCopies) return said.copies > before.copies
  if (fact === 'winner' && (said.sides ?? before.sides) === 'co-operative') return false
  return !isDeepStrictEqual(said[fact], before[fact])
}

/** Of a game that the host has saved. One that is still model-written has only their copies. */
function isSetByHand(game: ListedGame, fact: Fact): boolean {
  return fact === 'copies' || (game[fact] !== null && !game.modelWritten)
}

/** Most games are each for themselves and won by the highest, which goes without saying. */
function notableIn({ sides, winner }: ListedGame, changed: Fact[]): Fact[] {
  const isUsual = {
    sides: sides === BLANK.sides,
    winner: winner === BLANK.winner || sides === 'co-operative',
  }
  return FACTS.filter(
    (fact) => changed.includes(fact) || !((fact === 'sides' || fact === 'winner') && isUsual[fact]),
  )
}

function wordsFor(
  which: Fact[],
  { players, minutes, copies, sides, winner }: StatedFacts,
): string[] {
  const words: Record<Fact, string | null> = {
    players: players && rangeText(players),
    minutes: minutes === null ? null : `${minutes} min`,
    copies: copies ? copiesText(copies) : 'no copy',
    sides: sides && SIDES[sides].toLowerCase(),
    winner: winner && `decided by ${WINNERS[winner].toLowerCase()}`,
  }
  return which.flatMap((fact) => words[fact] ?? [])
}
