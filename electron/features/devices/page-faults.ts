import { z } from 'zod'
import { parseOrRefuse, refuse } from '@shared/base/refusal'
import { MOST_PLACES, PAGE_FAULTS_PATH, PLACE, type PageFault } from '@shared/protocol/page-faults'
import { logIncident } from '../../platform/log'
import type { Allowances } from '../../server/allowance'
import { parseJson } from '../../server/refusals'
import { json, readBody, type Route } from '../../server/route'
import type { Admission } from './admission'

const PAGES = {
  owner: 'the panel',
  staff: 'a staff device',
  table: 'a table’s tablet',
  screen: 'a screen',
  phone: 'a phone',
}
const BUILT_IN = ['TypeError', 'RangeError', 'ReferenceError', 'SyntaxError', 'DOMException']

const faultSchema: z.ZodType<PageFault> = z.object({
  name: z.enum(BUILT_IN).catch('Error'),
  places: z.array(z.string().regex(new RegExp(`^${PLACE.source}$`))).max(MOST_PLACES),
})

export const pageFaultRoutes: Route<{ admission: Admission; faultReports: Allowances }>[] = [
  {
    method: 'POST',
    path: new RegExp(`^${PAGE_FAULTS_PATH}$`),
    open: true,
    async answer({ admission, faultReports }, { request, role, token }) {
      const page = role ?? (admission.holderOf(token)?.playerId ? 'phone' : null)
      if (!page) refuse('not-admitted', 'Only a page that has been let in may do that.')
      const allowance = faultReports.of(page)
      if (allowance.isSpent) refuse('too-often', 'Enough errors have been reported for now.')
      allowance.spend()

      const body = await readBody(request, 0.002, 'The report')
      const { name, places } = parseOrRefuse(faultSchema, parseJson(body.toString()), 'The report')
      logIncident(`An error in ${PAGES[page]}`, [name, ...places.map((place) => `  at ${place}`)])
      return json(null)
    },
  },
]
