import type { Entry, Link, Order } from '@shared/agenda/order'
import * as steps from '@shared/agenda/order'
import { stepTitle, type Step, type Template } from '@shared/agenda/plan'
import { SHIPPED_TEMPLATES } from '@shared/agenda/templates'
import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { Fields } from '@shared/protocol/commands'
import type { Context, HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import { sessionNow } from '../sessions'
import type { TableNeeds } from '../tables'
import { currentOrder, saveOrder } from './tonight'

export const orderCommands: HandlersOf<TableNeeds, 'order' | 'template'> = {
  'order.use'(context, { templateId }) {
    if (templateId === null) return revise(context, () => steps.EMPTY_ORDER)
    const template =
      SHIPPED_TEMPLATES.find(({ id }) => id === templateId) ?? ownTemplate(context, templateId)
    const { name, allowed, expected } = template
    const entries = template.steps.map((step) => ({
      id: context.world.newId(),
      step,
      run: steps.WAITING,
    }))
    return revise(context, () => ({ name, allowed, expected, startsAt: null, entries }))
  },

  'order.describe': (context, heading) => revise(context, () => heading),

  'order.add': (context, { step, place }) =>
    edit(context, (entries) => steps.add(entries, context.world.newId(), step, place)),

  'order.change': (context, { stepId, step }) =>
    edit(context, (entries) => steps.change(entries, stepId, { step })),

  'order.move': (context, { stepId, by }) =>
    edit(context, (entries) => steps.move(entries, stepId, by)),

  'order.remove': (context, { stepId }) =>
    edit(context, (entries) => steps.remove(entries, stepId)),

  'order.start'(context, { stepId, as }) {
    const { store, world, table } = context
    const { order } = currentOrder(context)
    const link = linkFor(context, steps.entryIn(order.entries, stepId).step, as)
    const entries = steps.start(order.entries, stepId, link, world.now())
    store.transaction(() => {
      saveOrder(context, { ...order, entries })
      const sessionId = store.sessions.tonight(world.now(), () => world.newId())
      store.sessions.setEnded(sessionId, null)
      if (as !== 'match') store.settings.remember('matchOnTable', null)
    })
    // The big screen is wanted for this step. An unfinished match stays open.
    if (as !== 'match') table.show(null)
    return null
  },

  'order.finish': (context) => edit(context, steps.finish),

  'order.skip': (context, { stepId }) => edit(context, (entries) => steps.skip(entries, stepId)),

  'order.repeat': (context, { stepId }) =>
    edit(context, (entries) => steps.repeat(entries, stepId, context.world.newId())),

  'order.go-back': (context, { stepId }) =>
    edit(context, (entries) => steps.goBack(entries, stepId)),

  'order.extend-break': (context, { minutes }) =>
    edit(context, (entries) => steps.extendBreak(entries, minutes, context.world.now())),

  'template.save'(context, { name, templateId }) {
    const { allowed, expected, entries } = currentOrder(context).order
    if (entries.length === 0) refuse('empty-order', 'Add a game or a break before saving it.')
    const id = templateId ? ownTemplate(context, templateId).id : context.world.newId()
    return keep(context, { id, name, allowed, expected, steps: entries.map(({ step }) => step) })
  },

  'template.rename': (context, { templateId, name }) =>
    keep(context, { ...ownTemplate(context, templateId), name }),

  'template.delete'(context, { templateId }) {
    context.store.order.deleteTemplate(ownTemplate(context, templateId).id)
    return null
  },
}

function revise(context: Context<TableNeeds>, changes: (order: Order) => Partial<Order>): null {
  const { order } = currentOrder(context)
  context.store.transaction(() => saveOrder(context, { ...order, ...changes(order) }))
  return null
}

function edit(context: Context<TableNeeds>, change: (entries: Entry[]) => Entry[]): null {
  return revise(context, ({ entries }) => ({ entries: change(entries) }))
}

function linkFor(context: Context<TableNeeds>, step: Step, as: Fields<'order.start'>['as']): Link {
  const { store, world, table } = context
  if (step.kind === 'break' && as === 'break') {
    return { kind: as, endsAt: world.now() + step.minutes * 60_000 }
  }
  if (step.kind === 'game' && as === 'match' && table.match?.game.id === step.game) {
    return { kind: as, matchId: table.match.id }
  }
  const round = step.kind === 'game' && as === 'tables' && sessionNow(context).rounds.at(-1)
  if (round) return { kind: 'tables', round: round.number }
  const tournamentId = store.settings.recall('openTournament')
  if (step.kind === 'tournament' && as === 'tournament' && tournamentId) {
    return { kind: as, tournamentId }
  }
  refuse('not-set-up', `${stepTitle(step)} has not been set up. Start it from the running order.`)
}

function ownTemplate({ store }: { store: Store }, templateId: string): Template {
  if (SHIPPED_TEMPLATES.some(({ id }) => id === templateId)) {
    refuse('shipped-template', 'That template comes with Close Call. Save a copy of your own.')
  }
  const template = store.order.templates().find(({ id }) => id === templateId)
  return template ?? refuse('no-such-template', 'That template has been deleted.')
}

function keep({ store }: { store: Store }, template: Template): null {
  const holder = [...SHIPPED_TEMPLATES, ...store.order.templates()].find(
    ({ id, name }) => id !== template.id && nameKey(name) === nameKey(template.name),
  )
  if (holder) {
    refuse(
      'repeated-name',
      `There is already a template called ${holder.name}. Choose another name.`,
    )
  }
  store.order.putTemplate(template)
  return null
}
