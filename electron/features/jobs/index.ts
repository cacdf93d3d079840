import { feature } from '../../server/feature'
import { Jobs } from './jobs'

export { Jobs, type Progress } from './jobs'

export const jobsFeature = feature(() => {
  const jobs = new Jobs()
  return { jobs, topics: { job: () => jobs.current } }
})
