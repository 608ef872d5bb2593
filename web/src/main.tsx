import { render } from "preact";
import "uplot/dist/uPlot.min.css";
import { App } from "./app";
import { warmUp } from "./warm-up";
import "./styles/base.css";
import "./styles/form.css";
import "./styles/result.css";
import "./styles/views.css";

render(<App />, document.getElementById("app") ?? document.body);
void warmUp();
