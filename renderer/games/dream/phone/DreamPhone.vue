<script setup lang="ts">
import { computed } from 'vue'
import { useNudge } from '@renderer/table/phone/nudge'
import LookUp from '../../people/phone/LookUp.vue'
import PeoplePhone from '../../people/phone/PeoplePhone.vue'
import { useReveal } from '../../people/reveal'
import { revealSteps } from '../reveal'
import DreamReveal from './DreamReveal.vue'
import DreamTurn from './DreamTurn.vue'
import DreamWait from './DreamWait.vue'
import type { DreamPhoneMatch } from './match'

const props = defineProps<{ match: DreamPhoneMatch }>()
const phase = computed(() => props.match.view.table.phase)
const { stage, finish } = useReveal(() => props.match, revealSteps)

const awaited = computed(() =>
  'waiting' in phase.value ? phase.value.waiting : [props.match.view.table.dreamer],
)

useNudge(() => awaited.value.some((seat) => seat === props.match.seat))
</script>

<template>
  <LookUp v-if="stage" @skip="finish" />
  <PeoplePhone v-else :match="match">
    <DreamReveal v-if="phase.kind === 'revealed'" :match="match" :reveal="phase" />
    <DreamTurn
      v-else-if="match.seat !== null && match.view.own && awaited.includes(match.seat)"
      :key="phase.kind"
      :match="match"
      :seat="match.seat"
      :own="match.view.own"
    />
    <DreamWait v-else :key="`during ${phase.kind}`" :match="match" :awaited="awaited" />
  </PeoplePhone>
</template>
