import { z } from 'zod'
import { parseOrRefuse, refuse } from '@shared/engine/refusal'
import { MOST_PLACES, PAGE_FAULTS_PATH, PLACE, type PageFault } from '@shared/protocol/page-faults'
import { logIncident } from '../../log/log'
import { Allowances } from '../allowance'
import { LIMITS } from '../limits'
import { parseJson } from '../refusals'
import { json, readBody, type Route } from './route'

const PAGES = { referee: 'the panel', screen: 'a big screen', phone: 'a phone' }
const BUILT_IN = ['TypeError', 'RangeError', 'ReferenceError', 'SyntaxError', 'DOMException']

const faultSchema: z.ZodType<PageFault> = z.object({
  name: z.enum(BUILT_IN).catch('Error'),
  places: z.array(z.string().regex(new RegExp(`^${PLACE.source}$`))).max(MOST_PLACES),
})

const reports = new Allowances(LIMITS.faultsByKindOfPage)

export const pageFaultRoutes: Route[] = [
  {
    method: 'POST',
    path: new RegExp(`^${PAGE_FAULTS_PATH}$`),
    open: true,
    async answer({ door }, { request, role, token }) {
      const page = role ?? (door.holderOf(token)?.playerId ? 'phone' : null)
      if (!page) refuse('not-admitted', 'Only a page that has been let in may do that.')
      const allowance = reports.of(page)
      if (allowance.isSpent) refuse('too-often', 'Enough errors have been reported for now.')
      allowance.spend()

      const body = await readBody(request, 0.002, 'The report')
      const { name, places } = parseOrRefuse(faultSchema, parseJson(body.toString()), 'The report')
      logIncident(`An error in ${PAGES[page]}`, [name, ...places.map((place) => `  at ${place}`)])
      return json(null)
    },
  },
]
