import { startPage } from '../link/start-page'
import { onRemote } from '../link/token'
import '../ui/controls.css'
import { guardInput } from '../ui/input-guard'
import { listenForKeys } from '../ui/keys'
import { catchLostFocus } from '../ui/lost-focus'
import { ignoreStrayFiles } from '../ui/stray-files'
import RefereeApp from './RefereeApp.vue'
import './remote.css'

document.documentElement.toggleAttribute('data-remote', onRemote)
guardInput()
listenForKeys()
catchLostFocus()
ignoreStrayFiles()
startPage('referee', RefereeApp)
