<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '@shared/protocol/matches'
import { openTools } from '@renderer/features/referee-tools/tools'
import MicrophoneSwitch from '@renderer/features/replay/MicrophoneSwitch.vue'
import { useRulings } from '@renderer/features/rulings/rulings'
import { PANEL_PARTS } from '@renderer/games/panels'
import { useRoom } from '@renderer/link/room'
import { toggleFullScreen } from '@renderer/ui/full-screen'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { changeSettings } from '@renderer/link/commands'
import { coverTable } from '@renderer/table/table-commands'
import { desktop } from '../desktop'
import { useMoves } from '@renderer/table/moves'
import { useNavigation } from '@renderer/table/navigation'
import PaceField from '../PaceField.vue'
import { saveMatchFile } from '@renderer/features/matches/save-match'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'

const props = defineProps<{ match: MatchView }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const moves = useMoves()
const navigation = useNavigation()
const rulings = useRulings()

const isPanel = computed(() => room.role !== 'table')
const heat = computed(() =>
  Object.values(room.tournaments)
    .flatMap(({ heats }) => heats)
    .find(({ resultId }) => resultId === props.match.id),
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
    <KeyButton
      v-if="isPanel && !match.finished"
      hotkey="S"
      detail="Frees the table. Resume it from Tonight"
      @press="navigation.freeTable()"
    >
      Set this match aside
    </KeyButton>
    <KeyButton
      v-if="isPanel && room.table?.sitting"
      hotkey="O"
      @press="openTools(room.table.sitting.id)"
      >Referee’s tools</KeyButton
    >
    <KeyButton v-if="isPanel && room.table" hotkey="L" @press="rulings.openAt(room.table.id)">
      Give a ruling
    </KeyButton>
    <KeyButton v-if="match.lineup" hotkey="W" @press="coverTable({ kind: 'teams' })">
      Who is in which team
    </KeyButton>
    <KeyButton v-if="room.role === 'owner'" hotkey="D" @press="saveMatchFile(match)"
      >Save as a match file</KeyButton
    >

    <h2 class="eyebrow">The room</h2>
    <KeyButton v-if="isPanel" hotkey="T" detail="Play goes on" @press="navigation.open('tonight')"
      >Go to Tonight</KeyButton
    >
    <div class="pairs">
      <KeyButton
        v-if="room.role === 'owner'"
        hotkey="U"
        @press="changeSettings({ muted: !room.settings.muted })"
      >
        {{ room.settings.muted ? 'Unmute' : 'Mute' }}
      </KeyButton>
      <KeyButton hotkey="F" @press="desktop ? desktop.toggleFullScreen() : toggleFullScreen()"
        >Full screen</KeyButton
      >
    </div>
    <MicrophoneSwitch
      v-if="isPanel && (PANEL_PARTS[match.game]?.shouting || room.microphone.listening)"
      hotkey="C"
    />
    <PaceField v-if="room.settings.playingToo" />

    <template #next>
      <KeyButton hotkey="Esc" primary large @press="emit('close')">Back to the match</KeyButton>
    </template>
  </PanelBody>
</template>
