<script setup lang="ts">
import { ref, watch } from 'vue'
import type { NamingView } from '@shared/games/call-me/view'
import MatchLog from '@renderer/table/panel/MatchLog.vue'
import { useMatchDraft } from '@renderer/table/panel/match-draft'
import NextButton from '@renderer/table/panel/NextButton.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import { roundKey, type CallMeMatch } from '../match'
import { roundLabel } from '../wording'
import NamingForm from './NamingForm.vue'
import { play, spotlight } from './referee'
import RosterEditor from './RosterEditor.vue'
import SideTask from './SideTask.vue'

const props = defineProps<{ match: CallMeMatch; phase: NamingView }>()
const changingRoster = useMatchDraft(
  'roster',
  () => false,
  () => roundKey(props.match),
)
const naming = ref(false)

/** An undo that lands on the form leaves the keys alone, so that the next may be Z or Y. */
const takesFocus = ref(!props.match.canRedo)

function startNaming(): void {
  takesFocus.value = true
  naming.value = true
}

function backToScores(): void {
  naming.value = false
  spotlight(null)
}

// Before the first round there are no scores to look at. A category on show means naming has begun.
watch(
  () =>
    props.match.view.roundsPlayed === 0 ||
    props.phase.asked !== null ||
    props.match.spotlight?.show === 'category',
  (underWay) => (naming.value ||= underWay),
  { immediate: true },
)
</script>

<template>
  <SideTask
    v-if="changingRoster"
    prompt="Who plays the next round?"
    @close="changingRoster = false"
  >
    <RosterEditor :match="match" />
  </SideTask>

  <NamingForm
    v-else-if="naming"
    :match="match"
    :phase="phase"
    :takes-focus="takesFocus"
    @back="backToScores"
    @roster="changingRoster = true"
  />

  <PanelBody v-else>
    <h2 class="prompt">Round {{ match.view.roundsPlayed }} is scored</h2>
    <KeyButton hotkey="P" @press="changingRoster = true">Join, sit out or leave</KeyButton>
    <KeyButton
      v-if="match.view.rules.scenario.kind === 'casual'"
      @press="play({ type: 'end-match' })"
    >
      That was the last round
    </KeyButton>
    <MatchLog />
    <template #next>
      <NextButton :detail="`${namer(match.names)(phase.dealer)} deals`" @step="startNaming">
        {{ roundLabel(match.view) }}
      </NextButton>
    </template>
  </PanelBody>
</template>
