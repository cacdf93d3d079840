<script setup lang="ts">
import { computed } from 'vue'
import { useNudge } from '@renderer/table/phone/nudge'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { namer } from '@renderer/ui/wording'
import { roundLabel, verdict } from '../wording'
import type { CallMePhoneMatch } from './match'
import NameEntry from './NameEntry.vue'
import OwnRound from './OwnRound.vue'
import ScoreList from './ScoreList.vue'

const props = defineProps<{ match: CallMePhoneMatch }>()

const own = computed(() => ('own' in props.match.view ? props.match.view.own : null))

const heading = computed(() => {
  const { view, finished, names } = props.match
  if (finished) return { title: verdict(view, namer(names)), hint: 'Final scores' }
  const idle = own.value?.kind === 'idle' ? own.value : null
  if (idle?.during === 'voting') {
    return { title: 'Who dealt best?', hint: 'Give your vote to the referee.' }
  }
  const title = roundLabel(view)
  if (!idle) return { title, hint: 'You are watching Call Me.' }
  if (idle.sittingOut) return { title, hint: 'You sit this round out.' }
  const real = idle.during === 'real-cards'
  return { title, hint: real ? 'It is played with real cards.' : 'The category comes next.' }
})

useNudge(() => own.value?.kind === 'naming' || own.value?.kind === 'dealing')
</script>

<template>
  <NameEntry v-if="own?.kind === 'naming'" :key="own.category" :match="match" :own="own" />
  <OwnRound v-else-if="own?.kind === 'dealing'" :match="match" :own="own" />
  <PhoneTask v-else v-bind="heading"><ScoreList :match="match" /></PhoneTask>
</template>
