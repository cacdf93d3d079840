<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { RealCardsView } from '@shared/games/call-me/view'
import NextButton from '@renderer/table/panel/NextButton.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { useDraft } from '@renderer/link/draft'
import MatchLog from '@renderer/table/panel/MatchLog.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import ChangeNameControls from './ChangeNameControls.vue'
import CountsForm from './CountsForm.vue'
import NameLookup from './NameLookup.vue'
import NameTools from './NameTools.vue'
import { play } from './referee'
import SeatButtons from './SeatButtons.vue'
import SideTask from './SideTask.vue'

const PROMPTS = {
  lookup: 'Whose Game Name?',
  'change-name': 'Who was dealt Change Name?',
  leave: 'Who is leaving? Set their stack aside.',
}

const props = defineProps<{ match: CallMeMatch; phase: RealCardsView }>()
const changer = useDraft<Seat | null>(
  () => `changer ${props.match.id} ${props.match.revision}`,
  () => null,
)
const task = ref<keyof typeof PROMPTS | null>(changer.value === null ? null : 'change-name')

function closeTask(): void {
  task.value = null
  changer.value = null
}

watch(() => props.match.revision, closeTask)
</script>

<template>
  <SideTask
    v-if="task"
    :prompt="changer === null ? PROMPTS[task] : 'Change Name'"
    @close="closeTask"
  >
    <NameLookup v-if="task === 'lookup'" :match="match" :seats="phase.competitors" />
    <SeatButtons
      v-else-if="task === 'leave'"
      :match="match"
      :seats="phase.competitors"
      primary
      @pick="play({ type: 'leave', seat: $event })"
    />
    <SeatButtons
      v-else-if="changer === null"
      :match="match"
      :seats="phase.competitors"
      primary
      @pick="changer = $event"
    />
    <ChangeNameControls v-else :match="match" :phase="phase" :seat="changer" />
  </SideTask>

  <PanelBody v-else-if="phase.announced.length > 0">
    <h2 class="prompt">Real cards: {{ namer(match.names)(phase.dealer) }} deals</h2>
    <p class="hint">Hide the Game Names once everyone has learnt them.</p>
    <MatchLog />
    <template #next>
      <NextButton @step="play({ type: 'hide-names' })">Hide the names</NextButton>
    </template>
  </PanelBody>

  <CountsForm v-else :match="match" :phase="phase">
    <template #tools>
      <div class="pairs">
        <NameTools :names-typed="phase.namesTyped" @look-up="task = 'lookup'" />
        <KeyButton hotkey="C" @press="task = 'change-name'">Change Name</KeyButton>
        <KeyButton hotkey="P" @press="task = 'leave'">Leaving</KeyButton>
      </div>
    </template>
  </CountsForm>
</template>
