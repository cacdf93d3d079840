<script setup lang="ts">
import { computed } from 'vue'
import type { PanelPage } from '@shared/protocol/bridge'
import type { MatchView } from '@shared/protocol/matches'
import MicrophoneSwitch from '@renderer/features/replay/MicrophoneSwitch.vue'
import { PANEL_PARTS } from '@renderer/games/panels'
import { useRoom } from '@renderer/link/room'
import { toggleFullScreen } from '@renderer/ui/full-screen'
import KeyButton from '@renderer/ui/KeyButton.vue'
import type { KeyName } from '@renderer/ui/keys'
import { changeSettings } from '@renderer/link/commands'
import { coverTable } from '@renderer/table/table-commands'
import { desktop } from '../desktop'
import { useMoves } from '@renderer/table/moves'
import { useNavigation } from '@renderer/table/navigation'
import PaceField from '../PaceField.vue'
import { PAGE_TITLES } from '../pages/titles'
import { saveMatchFile } from '@renderer/features/matches/save-match'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'

const PAGE_KEYS: [PanelPage, KeyName][] = [
  ['tonight', 'T'],
  ['running-order', 'R'],
  ['league-night', 'L'],
  ['tournament', 'O'],
  ['standings', 'G'],
  ['players', 'P'],
  ['decks', 'K'],
  ['phones', 'N'],
  ['history', 'H'],
  ['settings', 'S'],
]

const props = defineProps<{ match: MatchView }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const moves = useMoves()
const navigation = useNavigation()

const heat = computed(() =>
  room.tournament?.heats.find(({ resultId }) => resultId === props.match.id),
)

pauseWhileShown()
</script>

<template>
  <PanelBody>
    <h2 class="eyebrow">{{ heat?.title ?? 'This match' }}</h2>
    <KeyButton
      hotkey="Ctrl Enter"
      detail="Finished rounds count"
      :disabled="match.finished"
      @press="moves.make({ type: 'end-match' })"
    >
      End the match now
    </KeyButton>
    <KeyButton v-if="match.lineup" hotkey="W" @press="coverTable({ kind: 'teams' })">
      Who is in which team
    </KeyButton>
    <KeyButton hotkey="D" @press="saveMatchFile(match)">Save as a match file</KeyButton>

    <h2 class="eyebrow">The room</h2>
    <div class="pairs">
      <KeyButton hotkey="U" @press="changeSettings({ muted: !room.settings.muted })">
        {{ room.settings.muted ? 'Unmute' : 'Mute' }}
      </KeyButton>
      <KeyButton hotkey="F" @press="desktop ? desktop.toggleFullScreen() : toggleFullScreen()"
        >Full screen</KeyButton
      >
    </div>
    <MicrophoneSwitch
      v-if="PANEL_PARTS[match.game]?.shouting || room.microphone.listening"
      hotkey="C"
    />
    <PaceField v-if="room.settings.playingToo" />

    <h2 class="eyebrow">Go to (the match waits)</h2>
    <div class="pairs">
      <KeyButton
        v-for="[page, key] in PAGE_KEYS"
        :key="page"
        :hotkey="key"
        @press="navigation.open(page)"
      >
        {{ PAGE_TITLES[page] }}
      </KeyButton>
    </div>

    <template #next>
      <KeyButton hotkey="Esc" primary large @press="emit('close')">Back to the match</KeyButton>
    </template>
  </PanelBody>
</template>
