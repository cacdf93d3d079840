<script setup lang="ts">
import { ref } from 'vue'
import type { ResultRecord } from '@shared/protocol/results'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { useLastChange } from './last-change'
import RulingButton from '@renderer/features/rulings/RulingButton.vue'
import ScoreSheet from '@renderer/features/score-sheet/ScoreSheet.vue'
import { gameAndTime, outcomeOf } from './result-wording'

const props = defineProps<{ result: ResultRecord }>()
const lastChange = useLastChange()
const correcting = ref(false)

async function makeVoid(): Promise<void> {
  const { result } = props
  const text = `Voided: ${gameAndTime(result)}, ${outcomeOf(result, ({ name }) => name)}.`
  const reply = await send('result.void', { resultId: result.id, version: result.version })
  if (reply) lastChange.announce({ change: reply.change, text })
}
</script>

<template>
  <KeyButton @press="correcting = true">Correct</KeyButton>
  <KeyButton @press="makeVoid">Void</KeyButton>
  <RulingButton :subject="{ kind: 'result', resultId: result.id }" />
  <ScoreSheet v-if="correcting" :opening="{ kind: 'result', result }" @close="correcting = false" />
</template>
