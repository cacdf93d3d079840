import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { Pack } from '@shared/games/call-me/packs'
import type { PacksView } from '@shared/protocol/packs'
import type { Audience, HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'

export const packCommands: HandlersOf<Basics, 'pack'> = {
  'pack.save'(context, { packId, name, categories }) {
    const { store, world } = context
    const pack = packId ? knownPack(context, packId) : { id: world.newId(), inPlay: true }
    const holder = store.packs.list().find((other) => nameKey(other.name) === nameKey(name))
    if (holder && holder.id !== pack.id) {
      refuse('repeated-name', `There is already a pack called ${holder.name}. Choose another name.`)
    }
    return save(context, { ...pack, name, categories })
  },

  'pack.play': (context, { packId, inPlay }) =>
    save(context, { ...knownPack(context, packId), inPlay }),

  'pack.delete'({ store }, { packId }) {
    store.packs.delete(packId)
    return null
  },
}

function knownPack({ store }: { store: Store }, packId: string): Pack {
  const pack = store.packs.list().find(({ id }) => id === packId)
  return pack ?? refuse('no-such-pack', 'That pack has been deleted.')
}

function save({ store }: { store: Store }, pack: Pack): null {
  store.packs.put(pack)
  return null
}

/** A tablet is told only of the categories that were played at its own table. */
export function packsView({ store, world }: Basics, { role, tableId }: Audience): PacksView {
  const session = store.sessions.current(world.now())
  // A match that leaves its table in mid-round has played its category too.
  store.sittings.seated()
  const played = session && store.packs.playedIn(session.id, role === 'table' ? tableId : null)
  return { list: store.packs.list(), played: played ?? [] }
}
