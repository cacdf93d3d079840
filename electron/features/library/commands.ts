import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'

export const libraryCommands: HandlersOf<Basics, 'library'> = {
  'library.list': ({ store }) => ({ games: store.games.library().games }),

  'library.save'({ store }, { game }) {
    store.games.save({ ...game, modelWritten: false })
    return null
  },
}
