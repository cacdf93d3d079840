import { feature } from '../../server/feature'
import { bindRoutes } from '../../server/route'
import { exportRoutes, type Needs } from './routes'

export { exportFile } from './export-file'

export const exportsFeature = feature((needs: Needs) => ({
  routes: bindRoutes(needs, exportRoutes),
}))
