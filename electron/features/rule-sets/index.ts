import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { PRESETS } from '@shared/ranking/presets'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { HandlersOf } from '../../server/pages'
import { json, readBody, type Route } from '../../server/route'
import type { Store } from '../../store/store'

interface Needs {
  store: Store
}

const commands: HandlersOf<Needs, 'rules'> = {
  'rules.save'({ store, commandId }, { ruleSetId, rules }) {
    // A new one takes its command's id, so that one sent twice is made once.
    const id = ruleSetId ?? commandId
    const others = store.ruleSets.list().flatMap((saved) => (saved.id === id ? [] : saved.rules))
    const holder = [...Object.values(PRESETS), ...others].find(
      ({ name }) => nameKey(name) === nameKey(rules.name),
    )
    if (holder) {
      refuse(
        'repeated-name',
        `There is already a rule set called ${holder.name}. Choose another name.`,
      )
    }
    store.ruleSets.put({ id, rules })
    return null
  },

  'rules.delete'({ store }, { ruleSetId }) {
    store.ruleSets.delete(ruleSetId)
    return null
  },
}

/** Reads a rule set's file as `close-call rank` does, and stores nothing. */
const fileRoute: Route = {
  method: 'POST',
  path: /^\/api\/rule-files$/,
  withoutPin: true,
  async answer(_, { query, request }) {
    // Its library of encodings is too large to load at every start.
    const { readRules, RULE_FILE_MEGABYTES } = await import('../../files/rounds/read-rules')
    const name = query.get('name') ?? 'The file'
    return json(readRules({ name, bytes: await readBody(request, RULE_FILE_MEGABYTES, name) }))
  },
}

export const ruleSetsFeature = feature((needs: Needs) => ({
  commands: bind(needs, commands),
  topics: { ruleSets: () => needs.store.ruleSets.list() },
  routes: [fileRoute],
}))
