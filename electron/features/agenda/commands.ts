import type { Entry, Link, Order } from '@shared/agenda/order'
import * as steps from '@shared/agenda/order'
import { stepTitle, type Step, type Template } from '@shared/agenda/plan'
import { SHIPPED_TEMPLATES } from '@shared/agenda/templates'
import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { Fields } from '@shared/protocol/commands'
import type { Context, HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import type { Sitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { sessionNow } from '../sessions'
import { leave } from '../sittings'
import { currentOrder, saveOrder } from './tonight'

export const orderCommands: HandlersOf<Basics, 'order' | 'template'> = {
  'order.use'(context, { templateId }) {
    if (templateId === null) return revise(context, () => steps.EMPTY_ORDER)
    const template =
      SHIPPED_TEMPLATES.find(({ id }) => id === templateId) ?? ownTemplate(context, templateId)
    const { name, allowed, expected, endsOnNames } = template
    const entries = template.steps.map((step) => ({
      id: context.world.newId(),
      step: titled(context, step),
      run: steps.WAITING,
    }))
    return revise(context, () => ({
      name,
      allowed,
      expected,
      endsOnNames,
      startsAt: null,
      entries,
    }))
  },

  'order.describe': (context, heading) => revise(context, () => heading),

  'order.add': (context, { step, place }) =>
    edit(context, (entries) =>
      steps.add(entries, context.world.newId(), titled(context, step), place),
    ),

  'order.change': (context, { stepId, step }) =>
    edit(context, (entries) => steps.change(entries, stepId, { step: titled(context, step) })),

  'order.move': (context, { stepId, by }) =>
    edit(context, (entries) => steps.move(entries, stepId, by)),

  'order.remove': (context, { stepId }) =>
    edit(context, (entries) => steps.remove(entries, stepId)),

  'order.start'(context, { stepId, as }) {
    const { store, world } = context
    const { order } = currentOrder(context)
    const link = linkFor(context, steps.entryIn(order.entries, stepId).step, as)
    const entries = steps.start(order.entries, stepId, link, world.now())
    store.transaction(() => {
      saveOrder(context, { ...order, entries })
      const sessionId = store.sessions.tonight(world.now(), () => world.newId())
      store.sessions.setEnded(sessionId, null)
      clearUpAfter(store, order.entries, link)
    })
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
    const { allowed, expected, endsOnNames, entries } = currentOrder(context).order
    if (entries.length === 0) refuse('empty-order', 'Add a game or a break before saving it.')
    const id = templateId ? ownTemplate(context, templateId).id : context.world.newId()
    return keep(context, {
      id,
      name,
      allowed,
      expected,
      endsOnNames,
      steps: entries.map(({ step }) => step),
    })
  },

  'template.rename': (context, { templateId, name }) =>
    keep(context, { ...ownTemplate(context, templateId), name }),

  'template.delete'(context, { templateId }) {
    context.store.order.deleteTemplate(ownTemplate(context, templateId).id)
    return null
  },
}

function titled({ store }: Basics, step: Step): Step {
  return step.kind === 'game' ? { ...step, game: store.games.library().gameNamed(step.game) } : step
}

function revise(context: Context<Basics>, changes: (order: Order) => Partial<Order>): null {
  const { order } = currentOrder(context)
  context.store.transaction(() => saveOrder(context, { ...order, ...changes(order) }))
  return null
}

function edit(context: Context<Basics>, change: (entries: Entry[]) => Entry[]): null {
  return revise(context, ({ entries }) => ({ entries: change(entries) }))
}

/** The last step's final scores would keep its tables, and the screens, from this one. */
function clearUpAfter(store: Store, entries: Entry[], next: Link): void {
  const last = entries.flatMap(({ run }) => (run.state === 'started' ? run.link : []))
  const wasPlayedFor = ({ matchId, round }: Sitting, link: Link): boolean =>
    link.kind === 'match'
      ? link.matchId === matchId
      : link.kind === 'tables' && link.round === round
  for (const sitting of store.sittings.seated()) {
    const isOver = sitting.finished && !wasPlayedFor(sitting, next)
    if (isOver && last.some((link) => wasPlayedFor(sitting, link))) leave(store, sitting)
  }
}

function linkFor(context: Context<Basics>, step: Step, as: Fields<'order.start'>['as']): Link {
  const { store, world, sender } = context
  const sitting = store.sittings.at(sender.tableId.value ?? 0)
  if (step.kind === 'break' && as === 'break') {
    return { kind: as, endsAt: world.now() + step.minutes * 60_000 }
  }
  if (step.kind === 'game' && as === 'match' && sitting?.matchId && sitting.game === step.game) {
    return { kind: as, matchId: sitting.matchId }
  }
  const round = step.kind === 'game' && as === 'tables' && sessionNow(context).round
  if (round) return { kind: 'tables', round: round.number }
  const tournamentId = sender.tournamentId.value
  if (step.kind === 'tournament' && as === 'tournament' && tournamentId) {
    return { kind: as, tournamentId }
  }
  refuse('not-set-up', `${stepTitle(step)} has not been set up. Start it from the plan.`)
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
