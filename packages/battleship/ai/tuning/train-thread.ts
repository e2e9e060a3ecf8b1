import { workerData } from "piscina";
import { Classroom, type Exercise, type Result } from "./classroom.ts";
import { CURRICULUM } from "./curriculum.ts";

const classroom = new Classroom(CURRICULUM, workerData);

export default (exercise: Exercise): Result => classroom.practise(exercise);
