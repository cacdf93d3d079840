import { setImmediate as nextTurn } from 'node:timers/promises'
import type { LibraryReplies } from '@shared/protocol/library'
import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { mergeOf, removeGame, replace, saveGame, type EditingNeeds } from './editing'

export type Needs = Basics & EditingNeeds

/** Few enough that timing them does not hold up a deal. */
const GAMES_AT_A_TIME = 10

export const libraryCommands: HandlersOf<Needs, 'library'> = {
  'library.list': ({ store }) => ({ games: store.games.library().games }),

  async 'library.lengths'({ store }) {
    const lengths: LibraryReplies['library.lengths']['lengths'] = []
    for (const [index, game] of store.games.played().entries()) {
      if (index % GAMES_AT_A_TIME === 0) await nextTurn()
      const length = store.games.usualLength(game)
      if (length) lengths.push([game, length])
    }
    return { lengths }
  },

  async 'library.figures'({ store, league }, fields) {
    const library = store.games.library()
    const game = library.gameNamed(fields.game)
    const { sides, winner, form } = library.scoringOf(game)
    const lowestWins =
      sides === 'co-operative' ? false : winner === 'places' ? null : winner === 'lowest'
    const erased = store.players.all().flatMap(({ id, status }) => (status === 'erased' ? id : []))
    const usual = store.games.usualLength(game)
    const question = { lowestWins, categories: form.categories, erased }
    return { ...(await league.ask('game', game, question)), usual }
  },

  'library.save'(context, { was, game }) {
    saveGame(context, was, game)
    return null
  },

  'library.remove'(context, { game }) {
    removeGame(context, game)
    return null
  },

  'library.merge'(context, { game, into }) {
    const { store, world, jobs } = context
    // Only for its refusal, which should not cost a backup.
    mergeOf(store, game, into)
    return jobs.run('Merging two games', async (progress) => {
      await store.backups.automatic('merge', world.now(), progress)
      replace(context, ...mergeOf(store, game, into))
      return null
    })
  },
}
