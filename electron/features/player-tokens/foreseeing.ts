import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { choosersFirst, tokenFor } from './giving'

/** The set-up lists people before they are here, and no token may change as the match starts. */
export const foreseeingCommands: HandlersOf<Pick<Basics, 'store'>, 'tokens'> = {
  'tokens.foresee'({ store }, { names }) {
    const held = store.playerTokens.held()
    const choices = store.playerTokens.choices()
    const people = names.map((name) => {
      const id = store.players.byName(name)?.id ?? ''
      return { name, token: held.get(id), choice: choices.get(id) }
    })
    const here = [...held.values()]
    const beside = people.flatMap(({ name, token }) => (token ? { ...token, name } : []))
    for (const newcomer of choosersFirst(people.filter(({ token }) => !token))) {
      const token = tokenFor(newcomer, { here, beside, chosen: [...choices.values()] })
      here.push(token)
      beside.push({ ...token, name: newcomer.name })
    }
    return { tokens: beside }
  },
}
