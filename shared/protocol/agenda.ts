import { z } from 'zod'
import type { Link } from '../agenda/order'
import { headingSchema, minutesSchema, stepSchema, type Step, type Template } from '../agenda/plan'
import type { Grouping } from '../agenda/grouping'
import type { Programme } from '../agenda/timetable'
import { id } from './fields'

const ofStep = z.object({ stepId: id })
const { name } = headingSchema.shape

export const orderSchemas = {
  /** Replaces the running order with a template, or with null empties it. */
  'order.use': z.object({ templateId: id.nullable() }),
  'order.describe': headingSchema.extend({ startsAt: z.int().min(0).nullable() }).partial(),
  /** Without a `place`, from 0, it goes last. */
  'order.add': z.object({ step: stepSchema, place: z.int().min(0).optional() }),
  'order.change': ofStep.extend({ step: stepSchema }),
  'order.move': ofStep.extend({ by: z.int() }),
  'order.remove': ofStep,

  /** Starts a break, or ties a step to what has just been set going for it. */
  'order.start': ofStep.extend({ as: z.enum(['match', 'tables', 'tournament', 'break']) }),
  /** Ends the step that is under way. A match, a round or a tournament is left as it is. */
  'order.finish': z.object({}),
  'order.skip': ofStep,
  'order.repeat': ofStep,
  'order.go-back': ofStep,
  'order.extend-break': z.object({ minutes: minutesSchema }),

  /** Saves the running order. With a `templateId` it takes that template's place. */
  'template.save': z.object({ name, templateId: id.optional() }),
  'template.rename': z.object({ templateId: id, name }),
  'template.delete': z.object({ templateId: id }),
}

export interface StepDetail {
  step: Step
  /** What its time would be if the host had set none. */
  estimated: number
  /** How many of this venue's matches went into that. */
  timed: number
  /** Null for all but a game. */
  grouping: Grouping | null
  /** Null but for the step that started last. */
  link: Link | null
}

interface TemplateRow extends Template {
  shipped: boolean
}

/** What only the referee is told, since a game's options may fix its deal. */
interface Planning {
  expected: number
  endsOnNames: boolean
  /** How many the times are for. */
  people: number
  /** By the id of each slot. */
  details: Record<string, StepDetail>
  templates: TemplateRow[]
}

export interface OrderView extends Programme {
  /** The host's clock when this was sent. */
  now: number
  /** Whether it is this evening's, rather than one that is planned ahead or left over. */
  tonight: boolean
  planning: Planning | null
}

export const NO_ORDER: OrderView = {
  name: '',
  allowed: null,
  startsAt: null,
  slots: [],
  now: 0,
  tonight: false,
  planning: null,
}
