var Ee=Object.defineProperty;var Te=Object.getOwnPropertyDescriptor;var u=(i,e,t,s)=>{for(var r=s>1?void 0:s?Te(e,t):e,o=i.length-1,n;o>=0;o--)(n=i[o])&&(r=(s?n(e,t,r):n(r))||r);return s&&r&&Ee(e,t,r),r};var lt=globalThis,ct=lt.ShadowRoot&&(lt.ShadyCSS===void 0||lt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Tt=Symbol(),Lt=new WeakMap,tt=class{constructor(e,t,s){if(this._$cssResult$=!0,s!==Tt)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(ct&&e===void 0){let s=t!==void 0&&t.length===1;s&&(e=Lt.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),s&&Lt.set(t,e))}return e}toString(){return this.cssText}},jt=i=>new tt(typeof i=="string"?i:i+"",void 0,Tt),A=(i,...e)=>{let t=i.length===1?i[0]:e.reduce((s,r,o)=>s+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(r)+i[o+1],i[0]);return new tt(t,i,Tt)},qt=(i,e)=>{if(ct)i.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let s=document.createElement("style"),r=lt.litNonce;r!==void 0&&s.setAttribute("nonce",r),s.textContent=t.cssText,i.appendChild(s)}},Rt=ct?i=>i:i=>i instanceof CSSStyleSheet?(e=>{let t="";for(let s of e.cssRules)t+=s.cssText;return jt(t)})(i):i;var{is:Re,defineProperty:Ce,getOwnPropertyDescriptor:ke,getOwnPropertyNames:Pe,getOwnPropertySymbols:Oe,getPrototypeOf:Me}=Object,dt=globalThis,Dt=dt.trustedTypes,Ue=Dt?Dt.emptyScript:"",Ne=dt.reactiveElementPolyfillSupport,et=(i,e)=>i,st={toAttribute(i,e){switch(e){case Boolean:i=i?Ue:null;break;case Object:case Array:i=i==null?i:JSON.stringify(i)}return i},fromAttribute(i,e){let t=i;switch(e){case Boolean:t=i!==null;break;case Number:t=i===null?null:Number(i);break;case Object:case Array:try{t=JSON.parse(i)}catch{t=null}}return t}},pt=(i,e)=>!Re(i,e),Bt={attribute:!0,type:String,converter:st,reflect:!1,useDefault:!1,hasChanged:pt};Symbol.metadata??=Symbol("metadata"),dt.litPropertyMetadata??=new WeakMap;var U=class extends HTMLElement{static addInitializer(e){this._$Ei(),(this.l??=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=Bt){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let s=Symbol(),r=this.getPropertyDescriptor(e,s,t);r!==void 0&&Ce(this.prototype,e,r)}}static getPropertyDescriptor(e,t,s){let{get:r,set:o}=ke(this.prototype,e)??{get(){return this[t]},set(n){this[t]=n}};return{get:r,set(n){let l=r?.call(this);o?.call(this,n),this.requestUpdate(e,l,s)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){return this.elementProperties.get(e)??Bt}static _$Ei(){if(this.hasOwnProperty(et("elementProperties")))return;let e=Me(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(et("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(et("properties"))){let t=this.properties,s=[...Pe(t),...Oe(t)];for(let r of s)this.createProperty(r,t[r])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[s,r]of t)this.elementProperties.set(s,r)}this._$Eh=new Map;for(let[t,s]of this.elementProperties){let r=this._$Eu(t,s);r!==void 0&&this._$Eh.set(r,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let s=new Set(e.flat(1/0).reverse());for(let r of s)t.unshift(Rt(r))}else e!==void 0&&t.push(Rt(e));return t}static _$Eu(e,t){let s=t.attribute;return s===!1?void 0:typeof s=="string"?s:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(e=>this.enableUpdating=e),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(e=>e(this))}addController(e){(this._$EO??=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&e.hostConnected?.()}removeController(e){this._$EO?.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let s of t.keys())this.hasOwnProperty(s)&&(e.set(s,this[s]),delete this[s]);e.size>0&&(this._$Ep=e)}createRenderRoot(){let e=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return qt(e,this.constructor.elementStyles),e}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(e=>e.hostConnected?.())}enableUpdating(e){}disconnectedCallback(){this._$EO?.forEach(e=>e.hostDisconnected?.())}attributeChangedCallback(e,t,s){this._$AK(e,s)}_$ET(e,t){let s=this.constructor.elementProperties.get(e),r=this.constructor._$Eu(e,s);if(r!==void 0&&s.reflect===!0){let o=(s.converter?.toAttribute!==void 0?s.converter:st).toAttribute(t,s.type);this._$Em=e,o==null?this.removeAttribute(r):this.setAttribute(r,o),this._$Em=null}}_$AK(e,t){let s=this.constructor,r=s._$Eh.get(e);if(r!==void 0&&this._$Em!==r){let o=s.getPropertyOptions(r),n=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:st;this._$Em=r;let l=n.fromAttribute(t,o.type);this[r]=l??this._$Ej?.get(r)??l,this._$Em=null}}requestUpdate(e,t,s,r=!1,o){if(e!==void 0){let n=this.constructor;if(r===!1&&(o=this[e]),s??=n.getPropertyOptions(e),!((s.hasChanged??pt)(o,t)||s.useDefault&&s.reflect&&o===this._$Ej?.get(e)&&!this.hasAttribute(n._$Eu(e,s))))return;this.C(e,t,s)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:s,reflect:r,wrapped:o},n){s&&!(this._$Ej??=new Map).has(e)&&(this._$Ej.set(e,n??t??this[e]),o!==!0||n!==void 0)||(this._$AL.has(e)||(this.hasUpdated||s||(t=void 0),this._$AL.set(e,t)),r===!0&&this._$Em!==e&&(this._$Eq??=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[r,o]of this._$Ep)this[r]=o;this._$Ep=void 0}let s=this.constructor.elementProperties;if(s.size>0)for(let[r,o]of s){let{wrapped:n}=o,l=this[r];n!==!0||this._$AL.has(r)||l===void 0||this.C(r,void 0,o,l)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),this._$EO?.forEach(s=>s.hostUpdate?.()),this.update(t)):this._$EM()}catch(s){throw e=!1,this._$EM(),s}e&&this._$AE(t)}willUpdate(e){}_$AE(e){this._$EO?.forEach(t=>t.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&=this._$Eq.forEach(t=>this._$ET(t,this[t])),this._$EM()}updated(e){}firstUpdated(e){}};U.elementStyles=[],U.shadowRootOptions={mode:"open"},U[et("elementProperties")]=new Map,U[et("finalized")]=new Map,Ne?.({ReactiveElement:U}),(dt.reactiveElementVersions??=[]).push("2.1.2");var kt=globalThis,zt=i=>i,ht=kt.trustedTypes,Wt=ht?ht.createPolicy("lit-html",{createHTML:i=>i}):void 0,Pt="$lit$",N=`lit$${Math.random().toFixed(9).slice(2)}$`,Ot="?"+N,He=`<${Ot}>`,W=document,it=()=>W.createComment(""),ot=i=>i===null||typeof i!="object"&&typeof i!="function",Mt=Array.isArray,Qt=i=>Mt(i)||typeof i?.[Symbol.iterator]=="function",Ct=`[ 	
\f\r]`,rt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ft=/-->/g,Kt=/>/g,B=RegExp(`>|${Ct}(?:([^\\s"'>=/]+)(${Ct}*=${Ct}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Vt=/'/g,Gt=/"/g,Zt=/^(?:script|style|textarea|title)$/i,Ut=i=>(e,...t)=>({_$litType$:i,strings:e,values:t}),c=Ut(1),Jt=Ut(2),Xt=Ut(3),$=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),Yt=new WeakMap,z=W.createTreeWalker(W,129);function te(i,e){if(!Mt(i)||!i.hasOwnProperty("raw"))throw Error("invalid template strings array");return Wt!==void 0?Wt.createHTML(e):e}var ee=(i,e)=>{let t=i.length-1,s=[],r,o=e===2?"<svg>":e===3?"<math>":"",n=rt;for(let l=0;l<t;l++){let a=i[l],h,g,p=-1,f=0;for(;f<a.length&&(n.lastIndex=f,g=n.exec(a),g!==null);)f=n.lastIndex,n===rt?g[1]==="!--"?n=Ft:g[1]!==void 0?n=Kt:g[2]!==void 0?(Zt.test(g[2])&&(r=RegExp("</"+g[2],"g")),n=B):g[3]!==void 0&&(n=B):n===B?g[0]===">"?(n=r??rt,p=-1):g[1]===void 0?p=-2:(p=n.lastIndex-g[2].length,h=g[1],n=g[3]===void 0?B:g[3]==='"'?Gt:Vt):n===Gt||n===Vt?n=B:n===Ft||n===Kt?n=rt:(n=B,r=void 0);let m=n===B&&i[l+1].startsWith("/>")?" ":"";o+=n===rt?a+He:p>=0?(s.push(h),a.slice(0,p)+Pt+a.slice(p)+N+m):a+N+(p===-2?l:m)}return[te(i,o+(i[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),s]},nt=class i{constructor({strings:e,_$litType$:t},s){let r;this.parts=[];let o=0,n=0,l=e.length-1,a=this.parts,[h,g]=ee(e,t);if(this.el=i.createElement(h,s),z.currentNode=this.el.content,t===2||t===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(r=z.nextNode())!==null&&a.length<l;){if(r.nodeType===1){if(r.hasAttributes())for(let p of r.getAttributeNames())if(p.endsWith(Pt)){let f=g[n++],m=r.getAttribute(p).split(N),y=/([.?@])?(.*)/.exec(f);a.push({type:1,index:o,name:y[2],strings:m,ctor:y[1]==="."?mt:y[1]==="?"?ft:y[1]==="@"?gt:K}),r.removeAttribute(p)}else p.startsWith(N)&&(a.push({type:6,index:o}),r.removeAttribute(p));if(Zt.test(r.tagName)){let p=r.textContent.split(N),f=p.length-1;if(f>0){r.textContent=ht?ht.emptyScript:"";for(let m=0;m<f;m++)r.append(p[m],it()),z.nextNode(),a.push({type:2,index:++o});r.append(p[f],it())}}}else if(r.nodeType===8)if(r.data===Ot)a.push({type:2,index:o});else{let p=-1;for(;(p=r.data.indexOf(N,p+1))!==-1;)a.push({type:7,index:o}),p+=N.length-1}o++}}static createElement(e,t){let s=W.createElement("template");return s.innerHTML=e,s}};function F(i,e,t=i,s){if(e===$)return e;let r=s!==void 0?t._$Co?.[s]:t._$Cl,o=ot(e)?void 0:e._$litDirective$;return r?.constructor!==o&&(r?._$AO?.(!1),o===void 0?r=void 0:(r=new o(i),r._$AT(i,t,s)),s!==void 0?(t._$Co??=[])[s]=r:t._$Cl=r),r!==void 0&&(e=F(i,r._$AS(i,e.values),r,s)),e}var ut=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:t},parts:s}=this._$AD,r=(e?.creationScope??W).importNode(t,!0);z.currentNode=r;let o=z.nextNode(),n=0,l=0,a=s[0];for(;a!==void 0;){if(n===a.index){let h;a.type===2?h=new G(o,o.nextSibling,this,e):a.type===1?h=new a.ctor(o,a.name,a.strings,this,e):a.type===6&&(h=new yt(o,this,e)),this._$AV.push(h),a=s[++l]}n!==a?.index&&(o=z.nextNode(),n++)}return z.currentNode=W,r}p(e){let t=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(e,s,t),t+=s.strings.length-2):s._$AI(e[t])),t++}},G=class i{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,t,s,r){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=s,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&e?.nodeType===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=F(this,e,t),ot(e)?e===d||e==null||e===""?(this._$AH!==d&&this._$AR(),this._$AH=d):e!==this._$AH&&e!==$&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Qt(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==d&&ot(this._$AH)?this._$AA.nextSibling.data=e:this.T(W.createTextNode(e)),this._$AH=e}$(e){let{values:t,_$litType$:s}=e,r=typeof s=="number"?this._$AC(e):(s.el===void 0&&(s.el=nt.createElement(te(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===r)this._$AH.p(t);else{let o=new ut(r,this),n=o.u(this.options);o.p(t),this.T(n),this._$AH=o}}_$AC(e){let t=Yt.get(e.strings);return t===void 0&&Yt.set(e.strings,t=new nt(e)),t}k(e){Mt(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,s,r=0;for(let o of e)r===t.length?t.push(s=new i(this.O(it()),this.O(it()),this,this.options)):s=t[r],s._$AI(o),r++;r<t.length&&(this._$AR(s&&s._$AB.nextSibling,r),t.length=r)}_$AR(e=this._$AA.nextSibling,t){for(this._$AP?.(!1,!0,t);e!==this._$AB;){let s=zt(e).nextSibling;zt(e).remove(),e=s}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},K=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,s,r,o){this.type=1,this._$AH=d,this._$AN=void 0,this.element=e,this.name=t,this._$AM=r,this.options=o,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=d}_$AI(e,t=this,s,r){let o=this.strings,n=!1;if(o===void 0)e=F(this,e,t,0),n=!ot(e)||e!==this._$AH&&e!==$,n&&(this._$AH=e);else{let l=e,a,h;for(e=o[0],a=0;a<o.length-1;a++)h=F(this,l[s+a],t,a),h===$&&(h=this._$AH[a]),n||=!ot(h)||h!==this._$AH[a],h===d?e=d:e!==d&&(e+=(h??"")+o[a+1]),this._$AH[a]=h}n&&!r&&this.j(e)}j(e){e===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},mt=class extends K{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===d?void 0:e}},ft=class extends K{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==d)}},gt=class extends K{constructor(e,t,s,r,o){super(e,t,s,r,o),this.type=5}_$AI(e,t=this){if((e=F(this,e,t,0)??d)===$)return;let s=this._$AH,r=e===d&&s!==d||e.capture!==s.capture||e.once!==s.once||e.passive!==s.passive,o=e!==d&&(s===d||r);r&&this.element.removeEventListener(this.name,this,s),o&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},yt=class{constructor(e,t,s){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(e){F(this,e)}},se={M:Pt,P:N,A:Ot,C:1,L:ee,R:ut,D:Qt,V:F,I:G,H:K,N:ft,U:gt,B:mt,F:yt},Ie=kt.litHtmlPolyfillSupport;Ie?.(nt,G),(kt.litHtmlVersions??=[]).push("3.3.3");var re=(i,e,t)=>{let s=t?.renderBefore??e,r=s._$litPart$;if(r===void 0){let o=t?.renderBefore??null;s._$litPart$=r=new G(e.insertBefore(it(),o),o,void 0,t??{})}return r._$AI(i),r};var Nt=globalThis,x=class extends U{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let e=super.createRenderRoot();return this.renderOptions.renderBefore??=e.firstChild,e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=re(t,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return $}};x._$litElement$=!0,x.finalized=!0,Nt.litElementHydrateSupport?.({LitElement:x});var Le=Nt.litElementPolyfillSupport;Le?.({LitElement:x});(Nt.litElementVersions??=[]).push("4.2.2");var je={attribute:!0,type:String,converter:st,reflect:!1,hasChanged:pt},qe=(i=je,e,t)=>{let{kind:s,metadata:r}=t,o=globalThis.litPropertyMetadata.get(r);if(o===void 0&&globalThis.litPropertyMetadata.set(r,o=new Map),s==="setter"&&((i=Object.create(i)).wrapped=!0),o.set(t.name,i),s==="accessor"){let{name:n}=t;return{set(l){let a=e.get.call(this);e.set.call(this,l),this.requestUpdate(n,a,i,!0,l)},init(l){return l!==void 0&&this.C(n,void 0,i,l),l}}}if(s==="setter"){let{name:n}=t;return function(l){let a=this[n];e.call(this,l),this.requestUpdate(n,a,i,!0,l)}}throw Error("Unsupported decorator location: "+s)};function E(i){return(e,t)=>typeof t=="object"?qe(i,e,t):((s,r,o)=>{let n=r.hasOwnProperty(o);return r.constructor.createProperty(o,s),n?Object.getOwnPropertyDescriptor(r,o):void 0})(i,e,t)}function v(i){return E({...i,state:!0,attribute:!1})}var V=(i,e,t)=>(t.configurable=!0,t.enumerable=!0,Reflect.decorate&&typeof e!="object"&&Object.defineProperty(i,e,t),t);function Y(i,e){return(t,s,r)=>{let o=n=>n.renderRoot?.querySelector(i)??null;if(e){let{get:n,set:l}=typeof s=="object"?t:r??(()=>{let a=Symbol();return{get(){return this[a]},set(h){this[a]=h}}})();return V(t,s,{get(){let a=n.call(this);return a===void 0&&(a=o(this),(a!==null||this.hasUpdated)&&l.call(this,a)),a}})}return V(t,s,{get(){return o(this)}})}}var R={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},L=i=>(...e)=>({_$litDirective$:i,values:e}),k=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,s){this._$Ct=e,this._$AM=t,this._$Ci=s}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};var{I:De}=se,ie=i=>i;var ne=i=>i.strings===void 0,oe=()=>document.createComment(""),Q=(i,e,t)=>{let s=i._$AA.parentNode,r=e===void 0?i._$AB:e._$AA;if(t===void 0){let o=s.insertBefore(oe(),r),n=s.insertBefore(oe(),r);t=new De(o,n,i,i.options)}else{let o=t._$AB.nextSibling,n=t._$AM,l=n!==i;if(l){let a;t._$AQ?.(i),t._$AM=i,t._$AP!==void 0&&(a=i._$AU)!==n._$AU&&t._$AP(a)}if(o!==r||l){let a=t._$AA;for(;a!==o;){let h=ie(a).nextSibling;ie(s).insertBefore(a,r),a=h}}}return t},j=(i,e,t=i)=>(i._$AI(e,t),i),Be={},Z=(i,e=Be)=>i._$AH=e,ae=i=>i._$AH,vt=i=>{i._$AR(),i._$AA.remove()};var le=L(class extends k{constructor(){super(...arguments),this.key=d}render(i,e){return this.key=i,e}update(i,[e,t]){return e!==this.key&&(Z(i),this.key=e),t}});var de=Symbol.for(""),ze=i=>{if(i?.r===de)return i?._$litStatic$};var J=(i,...e)=>({_$litStatic$:e.reduce((t,s,r)=>t+(o=>{if(o._$litStatic$!==void 0)return o._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${o}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(s)+i[r+1],i[0]),r:de}),ce=new Map,Ht=i=>(e,...t)=>{let s=t.length,r,o,n=[],l=[],a,h=0,g=!1;for(;h<s;){for(a=e[h];h<s&&(o=t[h],(r=ze(o))!==void 0);)a+=r+e[++h],g=!0;h!==s&&l.push(o),n.push(a),h++}if(h===s&&n.push(e[s]),g){let p=n.join("$$lit$$");(e=ce.get(p))===void 0&&(n.raw=n,ce.set(p,e=n)),t=l}return i(e,...t)},pe=Ht(c),ir=Ht(Jt),or=Ht(Xt);var P="ollama_steward",$t="/ollama-steward",_t=`/config/integrations/integration/${P}`;var We=["missing_model","context_too_small","unauthorized"];function he({agent:i,hass:e,texts:t}){let{fault:s}=i,r=(a,h)=>e.user.is_admin?c`<a class="button" href=${a}>${h}</a>`:d,o=t.say("open_settings"),n=s&&We.includes(s.key),l=s?.key!=="missing_model"&&t.find(`config.error.${s?.key}`);return[s?c`<div class="banner fault line" role="alert">
          <div class="grow">
            <p><b>${s.text}</b> ${t.say("banner_fault")}</p>
            ${l&&e.user.is_admin?c`<p>${l}</p>`:d}
          </div>
          ${n?r("/config/repairs",t.say("open_repairs")):r(_t,o)}
        </div>`:d,i.read_only?c`<div class="banner line" role="status">
          <p class="grow">${t.say("banner_read_only")}</p>
          ${r(`/config/devices/device/${i.device_id}`,o)}
        </div>`:d]}var ue=A`
  .banner {
    --tone: var(--warning-color);
    margin-bottom: 16px;
    padding: 12px 16px;
    border-inline-start: 4px solid var(--tone);
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    overflow-wrap: anywhere;
  }
  .banner.fault { --tone: var(--error-color); }
`;var Fe=250,Ke=5e3;function me({connection:i},e){let t,s,r,o=!1,n=()=>{t??=window.setTimeout(()=>{t=void 0,e()},Fe)},l=()=>{clearTimeout(s),r=i.subscribeMessage(n,{type:`${P}/subscribe`},{resubscribe:!1}).catch(a=>{!o&&a.code==="unknown_command"&&(s=window.setTimeout(l,Ke))}).finally(e)};return l(),i.addEventListener("ready",l),()=>{o=!0,clearTimeout(t),clearTimeout(s),i.removeEventListener("ready",l),r.then(a=>a?.()).catch(()=>{})}}function b(i){return e=>{customElements.get(i)||customElements.define(i,e)}}var fe=A`
  :host {
    display: flex;
    flex-direction: column;
    height: calc(
      100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px)
    );
    background: var(--primary-background-color);
    color: var(--primary-text-color);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    padding: 0 16px;
    border-bottom: 1px solid var(--divider-color);
    background: var(--app-header-background-color);
    color: var(--app-header-text-color);
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: 20px;
    font-weight: 400;
    line-height: calc(var(--header-height, 56px) - 1px);
    white-space: nowrap;
  }
  header select { max-width: 30vw; }
  header button { padding: 8px; margin-inline-start: -8px; background: none; color: inherit; }
  svg { width: 24px; height: 24px; }
  nav { display: flex; align-self: stretch; overflow-x: auto; }
  nav a {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    min-height: 44px;
    padding: 0 16px;
    border-bottom: 2px solid transparent;
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }
  nav a:focus-visible { outline-offset: -4px; }
  nav a[aria-current="page"] { border-color: currentcolor; font-weight: 500; }
  :host([narrow]) nav { order: 1; flex: 1 0 100%; min-width: 0; }
  :host([narrow]) nav a { padding: 0 6px; }
  main { flex: 1; padding: 16px; overflow-y: auto; }
  main > div { max-width: 920px; margin: auto; }
  .toast:not(:empty) {
    position: fixed;
    bottom: 24px;
    align-self: center;
    max-width: min(560px, 90vw);
    padding: 14px 16px;
    border-radius: 8px;
    background: var(--primary-text-color);
    color: var(--primary-background-color);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
`;function q(i,e){return c`<span class="chip ${e}">${i}</span>`}function C(...i){return c`<p class="quiet">${i.filter(Boolean).join(" \xB7 ")}</p>`}function xt(i,{source:e,seconds:t}){return[e&&Ve(i,e),t!==null&&i.seconds(t)]}function bt(i,{understood:e,grounds:t,speech:s}){let r=t.map(n=>i.say(`ground_${n}`)).join(" ");return c`<dl>
    ${[["activity_understood",e],["activity_why",r],["activity_reply",s]].map(([n,l])=>l?c`<dt>${i.say(n)}</dt><dd dir="auto">${l}</dd>`:d)}
  </dl>`}function H(i){return i.target.value}function Ve(i,e){switch(e){case"undo":return i.common("undo");case"schedule":return i.say("status_scheduled");default:return i.say(`source_${e}`)}}var T=A`
  :host { display: block; line-height: 1.45; }
  * { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 2px; }
  h2, h3, p, ul, dl, dd { margin: 0; padding: 0; }
  h2, h3 { font-size: 1.1em; font-weight: 500; }
  h3::first-letter, dd::first-letter { text-transform: uppercase; }
  .quiet, dt { color: var(--secondary-text-color); }

  .card {
    margin-bottom: 16px;
    border: var(--ha-card-border-width, 1px) solid
      var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--ha-card-background, var(--card-background-color));
    overflow-wrap: anywhere;
  }
  .padded, li { padding: 12px 16px; }
  .empty { padding: 40px 16px; text-align: center; }
  li { list-style: none; }
  li + li { border-top: 1px solid var(--divider-color); }
  .line { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .line.top { flex-wrap: nowrap; align-items: start; justify-content: space-between; }
  .grow { flex: 1 1 220px; min-width: 0; }
  .tools { margin-bottom: 16px; }
  .tools .grow { flex-basis: 130px; }
  dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 16px; margin-top: 8px; }
  dt { min-width: 6em; }
  dl + .line { margin-top: 8px; }

  input, select, button, .button { font: inherit; min-height: 40px; max-width: 100%; }
  input, select {
    padding: 0 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    background: var(--card-background-color);
    color: var(--primary-text-color);
  }
  input::placeholder { color: var(--secondary-text-color); }
  input[type="checkbox"] { min-height: 0; accent-color: var(--primary-color); }
  button, .button {
    --tone: var(--primary-color);
    display: inline-flex;
    align-items: center;
    padding: 0 16px;
    border: 0;
    border-radius: 20px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    color: var(--primary-text-color);
    color: color-mix(in srgb, var(--tone) 65%, var(--primary-text-color));
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
  }
  button:hover, .button:hover {
    background: color-mix(in srgb, var(--tone) 22%, transparent);
  }
  button.danger { --tone: var(--error-color); }
  button:disabled { opacity: 0.4; cursor: default; }

  .chip {
    --tone: var(--secondary-text-color);
    flex: none;
    max-width: 60%;
    padding: 2px 10px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 20%, transparent);
    font-size: 0.9em;
  }
  .chip.good { --tone: var(--success-color); }
  .chip.info { --tone: var(--info-color); }
  .chip.warning { --tone: var(--warning-color); }
  .chip.bad { --tone: var(--error-color); }
`;var Ge=["common","exceptions","config"],Ye={12:"h12",24:"h23"},wt=class i{constructor(e,t){this.hass=e;this.resources=t;let{time_format:s,time_zone:r}=e.locale;this.moments=new Intl.DateTimeFormat(s==="system"?void 0:e.language,{weekday:"short",day:"numeric",month:"short",hour:"numeric",minute:"2-digit",hourCycle:Ye[s],timeZone:r==="server"?e.config.time_zone:void 0})}static async load(e){let t=await Promise.all(Ge.map(s=>e.callWS({type:"frontend/get_translations",language:e.language,category:s,integration:[P]})));return new i(e,Object.assign({},...t.map(s=>s.resources)))}say(e,t={}){return(this.find(`common.${e}`)??e).replace(/\{(\w+)\}/g,(r,o)=>t[o]??"")}common(e){return this.hass.localize(`ui.common.${e}`)}find(e){return this.resources[`component.${P}.${e}`]}error(e){let{translation_key:t,body:s,message:r}=e??{};return this.find(`exceptions.${t}.message`)??s?.message??r??this.common("unknown_error")}owner(e){return e??this.say("household")}moment(e){return this.moments.format(new Date(e))}seconds(e){let t={style:"unit",maximumFractionDigits:1};return e<1?this.number(Math.round(e*1e3),{...t,unit:"millisecond"}):this.number(e,{...t,unit:"second"})}number(e,t){return e.toLocaleString(this.hass.language,t)}};var D=class extends x{async confirm(e){return this.question=e,await this.updateComplete,this.dialog.returnValue="",this.dialog.showModal(),await new Promise(t=>this.dialog.addEventListener("close",t,{once:!0})),this.question=void 0,this.dialog.returnValue==="yes"}render(){return c`<dialog class="card" aria-labelledby="title">
      <h2 id="title">${this.question?.title}</h2>
      ${this.question?.paragraphs.map(e=>c`<p dir="auto">${e}</p>`)}
      <form class="line" method="dialog">
        <button>${this.texts.common("cancel")}</button>
        <button class="danger" value="yes">${this.question?.action}</button>
      </form>
    </dialog>`}};D.styles=[T,A`
      dialog.card { width: 440px; margin: auto; padding: 24px; color: inherit; }
      dialog::backdrop { background: rgb(0 0 0 / 40%); }
      h2 { font-size: 1.4em; }
      p, form { margin-top: 16px; }
      p::first-letter { text-transform: uppercase; }
      form { justify-content: end; }
    `],u([E({attribute:!1})],D.prototype,"texts",2),u([v()],D.prototype,"question",2),u([Y("dialog")],D.prototype,"dialog",2),D=u([b("steward-dialog")],D);var ge=L(class extends k{constructor(i){if(super(i),i.type!==R.PROPERTY&&i.type!==R.ATTRIBUTE&&i.type!==R.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ne(i))throw Error("`live` bindings can only contain a single expression")}render(i){return i}update(i,[e]){if(e===$||e===d)return e;let t=i.element,s=i.name;if(i.type===R.PROPERTY){if(e===t[s])return $}else if(i.type===R.BOOLEAN_ATTRIBUTE){if(!!e===t.hasAttribute(s))return $}else if(i.type===R.ATTRIBUTE&&t.getAttribute(s)===e+"")return $;return Z(i),e}});var ye=(i,e,t)=>{let s=new Map;for(let r=e;r<=t;r++)s.set(i[r],r);return s},O=L(class extends k{constructor(i){if(super(i),i.type!==R.CHILD)throw Error("repeat() can only be used in text expressions")}dt(i,e,t){let s;t===void 0?t=e:e!==void 0&&(s=e);let r=[],o=[],n=0;for(let l of i)r[n]=s?s(l,n):n,o[n]=t(l,n),n++;return{values:o,keys:r}}render(i,e,t){return this.dt(i,e,t).values}update(i,[e,t,s]){let r=ae(i),{values:o,keys:n}=this.dt(e,t,s);if(!Array.isArray(r))return this.ut=n,o;let l=this.ut??=[],a=[],h,g,p=0,f=r.length-1,m=0,y=o.length-1;for(;p<=f&&m<=y;)if(r[p]===null)p++;else if(r[f]===null)f--;else if(l[p]===n[m])a[m]=j(r[p],o[m]),p++,m++;else if(l[f]===n[y])a[y]=j(r[f],o[y]),f--,y--;else if(l[p]===n[y])a[y]=j(r[p],o[y]),Q(i,a[y+1],r[p]),p++,y--;else if(l[f]===n[m])a[m]=j(r[f],o[m]),Q(i,r[p],r[f]),f--,m++;else if(h===void 0&&(h=ye(n,m,y),g=ye(l,p,f)),h.has(l[p]))if(h.has(l[f])){let M=g.get(n[m]),Et=M!==void 0?r[M]:null;if(Et===null){let It=Q(i,r[p]);j(It,o[m]),a[m]=It}else a[m]=j(Et,o[m]),Q(i,r[p],Et),r[M]=null;m++}else vt(r[f]),f--;else vt(r[p]),p++;for(;m<=y;){let M=Q(i,a[y+1]);j(M,o[m]),a[m++]=M}for(;p<=f;){let M=r[p++];M!==null&&vt(M)}return this.ut=n,Z(i,a),$}});function w({hass:i,agent:e},t,s){return i.callWS({type:`${P}/${t}`,agent_id:e.agent_id,language:i.language,...s})}var _=class extends x{constructor(){super(...arguments);this.filters={};this.page=0;this.error="";this.loading=!1;this.outdated=!1;this.acting=!1}renderFilters(){return d}get texts(){return this.session.texts}filter(t){this.filters={...this.filters,...t},this.page=0}async act(t){this.acting||(this.acting=!0,this.session.tell(await t().catch(s=>this.texts.error(s))),this.acting=!1,await this.load())}confirmDeletion(t){return this.session.confirm({title:this.texts.say("delete_question"),paragraphs:[t],action:this.texts.common("delete")})}updated(t){["session","filters","page"].some(s=>t.has(s))&&this.load()}async load(){if(this.outdated=!0,!this.loading){for(this.loading=!0;this.outdated&&this.isConnected;){this.outdated=!1;try{let t={...this.filters,page:this.page};this.result=await w(this.session,this.command,t),this.error=""}catch(t){this.error=this.texts.error(t)}}this.loading=!1}}render(){let t=this.texts.common("search");return c`
      <div class="tools line">
        <input
          class="grow"
          type="search"
          maxlength="255"
          aria-label=${t}
          placeholder=${t}
          .value=${String(this.filters.search??"")}
          @input=${s=>this.filter({search:H(s)})}
        />
        ${this.renderFilters()}
      </div>
      ${this.renderResult()}
    `}renderResult(){let{error:t,result:s,texts:r}=this;if(t||!s)return c`<p class="empty quiet" role="status">${t||r.common("loading")}</p>`;if(!s.total){let o=Object.values(this.filters).some(Boolean);return c`<p class="card empty quiet" role="status">
        ${r.say(o?"no_match":this.emptyText)}
      </p>`}return[this.renderRows(s),this.renderPager(s)]}renderPager({rows:t,page:s,start:r,total:o}){let{texts:n}=this,l=r+t.length;if(t.length===o)return d;let a=n.say("page",{first:n.number(r+1),last:n.number(l),total:n.number(o)});return c`<div class="line">
      <span class="grow quiet" role="status">${a}</span>
      <button ?disabled=${!s} @click=${()=>this.turnTo(s-1)}>
        ${n.common("previous")}
      </button>
      <button ?disabled=${l===o} @click=${()=>this.turnTo(s+1)}>
        ${n.common("next")}
      </button>
    </div>`}turnTo(t){this.page=t,this.scrollIntoView()}};_.styles=T,u([E({attribute:!1})],_.prototype,"session",2),u([v()],_.prototype,"result",2),u([v()],_.prototype,"filters",2),u([v()],_.prototype,"page",2),u([v()],_.prototype,"error",2);var ve="*",Qe={unseen:"plain",read_only:"info",changes:"good",asks:"warning",pin:"bad",phone:"bad"},X=class extends _{constructor(){super(...arguments);this.command="access";this.emptyText="no_match";this.unsaved={}}connectedCallback(){super.connectedCallback(),this.filter({search:new URLSearchParams(location.search).get("search")??""})}renderFilters(){let{texts:t}=this;return c`
      <select aria-label=${t.say("filter")} @change=${this.chooseArea}>
        <option value=${ve}>${t.say("access_all_areas")}</option>
        ${O(this.result?.areas??[],([s])=>s,([s,r])=>c`<option value=${s}>${r}</option>`)}
        <option value="">${t.say("access_no_area")}</option>
      </select>
      <label class="line">
        <input type="checkbox" @change=${()=>this.filter({unexposed:!this.filters.unexposed})} />
        ${t.say("access_allowed_not_exposed")}
      </label>
    `}renderRows({rows:t}){let s=[...new Set(t.map(r=>r.area))];return O(s,r=>r,r=>c`
        <h2 dir="auto">${r??this.texts.say("access_no_area")}</h2>
        <ul class="card">
          ${O(t.filter(o=>o.area===r),o=>o.entity_id,o=>this.renderRow(o))}
        </ul>
      `)}renderRow(t){let{texts:s,hass:r}=this.session,o=[...t.why.map(n=>s.say(n)),...t.refusals];return c`<li class="line">
      <div class="grow">
        <div class="line">
          <h3 dir="auto" title=${t.entity_id}>${t.name}</h3>
          ${q(s.say(`level_${t.level}`),Qe[t.level])}
        </div>
        ${C(o.join(" "))}
      </div>
      ${r.user.is_admin?this.renderControls(t):d}
    </li>`}renderControls(t){let{texts:s}=this,r=this.unsaved[t.entity_id]??t.choice,o=(n,l)=>c`<button @click=${()=>this.save(t,l)}>${n}</button>`;return c`<div class="line">
      ${t.can_expose?o(s.say("access_expose"),"expose"):d}
      <select
        aria-label=${s.say("access_choice",{name:t.name})}
        @change=${n=>this.choose(t,H(n))}
      >
        ${t.choices.map(n=>c`<option value=${n} .selected=${ge(n===r)}>
              ${s.say(`access_choose_${n}`)}
            </option>`)}
      </select>
      ${r===t.choice?d:o(s.common("save"),r)}
    </div>`}chooseArea(t){let s=H(t);this.filter({area_id:s===ve?void 0:s})}choose(t,s){this.unsaved={...this.unsaved,[t.entity_id]:s}}async save(t,s){await this.act(async()=>(await w(this.session,"access/set",{entity_id:t.entity_id,choice:s}),this.texts.common("successfully_saved"))),this.choose(t,void 0)}};X.styles=[T,A`
      h2 { margin: 0 4px 8px; overflow-wrap: anywhere; }
      h3 { font-size: 1em; }
      li select { min-width: 11em; }
    `],u([v()],X.prototype,"unsaved",2),X=u([b("steward-access")],X);var $e="important",Ze=" !"+$e,_e=L(class extends k{constructor(i){if(super(i),i.type!==R.ATTRIBUTE||i.name!=="style"||i.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(i){return Object.keys(i).reduce((e,t)=>{let s=i[t];return s==null?e:e+`${t=t.includes("-")?t:t.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${s};`},"")}update(i,[e]){let{style:t}=i.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(e)),this.render(e);for(let s of this.ft)e[s]==null&&(this.ft.delete(s),s.includes("-")?t.removeProperty(s):t[s]=null);for(let s in e){let r=e[s];if(r!=null){this.ft.add(s);let o=typeof r=="string"&&r.endsWith(Ze);s.includes("-")||o?t.setProperty(s,o?r.slice(0,-11):r,o?$e:""):t[s]=r}}return $}});function xe(i,{turns:e,median:t,without_model:s}){let r=Math.max(...e.map(a=>a.seconds),.001),o=i.say("chart_times"),n=a=>i.number(a,{style:"percent"}),l=e.map(({seconds:a,model:h})=>c`<span
        class=${h?"model":"match"}
        style=${_e({height:`${100*a/r}%`})}
        title=${i.seconds(a)}
      ></span>`);return c`<section class="card padded chart line">
    <div class="grow">
      <div class="line top">
        <h2>${o}</h2>
        <span class="quiet">≤ ${i.seconds(r)}</span>
      </div>
      <div class="bars" role="img" aria-label=${o}>${l}</div>
    </div>
    <dl>
      <dt>${i.say("chart_median")}</dt>
      <dd>${i.seconds(t)}</dd>
      <dt><i class="match"></i>${i.say("chart_without_model")}</dt>
      <dd>${n(s)}</dd>
      <dt><i class="model"></i>${i.say("chart_with_model")}</dt>
      <dd>${n(1-s)}</dd>
    </dl>
  </section>`}var be=A`
  .chart { gap: 8px 32px; }
  .chart dd { font-weight: 500; text-align: end; }
  .chart i {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-inline-end: 8px;
    border-radius: 2px;
  }
  .bars {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 56px;
    margin-top: 8px;
    border-bottom: 1px solid var(--divider-color);
  }
  .bars span { flex: 0 1 24px; min-height: 3px; border-radius: 2px 2px 0 0; }
  .match { background: var(--primary-color); }
  .model { background: var(--accent-color); }
`;var Je=["changed","asked","trouble","no_plan"],Xe={done:["status_done","good"],scheduled:["status_scheduled","info"],failed:["status_failed","bad"],refused:["status_refused","bad"],wrong_pin:["status_wrong_pin","bad"],cancelled:["status_cancelled","plain"],unanswered:["status_unanswered","plain"],no_plan:["status_no_plan","plain"],asks:["level_asks","warning"],pin:["level_pin","warning"],phone:["level_phone","warning"]},at=class extends _{constructor(){super(...arguments);this.command="activity";this.emptyText="activity_empty";this.renderCure=t=>{let{texts:s,agent:r}=this.session,o=encodeURIComponent(t.entity_id??""),n=t.name?s.say("activity_fix_access",{name:t.name}):s.say("tab_access"),[l,a]={access:[`${$t}/access?search=${o}`,n],settings:[_t,s.say("open_settings")],device:[`/config/devices/device/${r.device_id}`,s.say("open_settings")]}[t.in];return c`<a class="button" href=${l}>${a}</a>`}}renderFilters(){let{texts:t}=this;return c`<select
      aria-label=${t.say("filter")}
      @change=${s=>this.filter({filter:H(s)||void 0})}
    >
      <option value="">${t.say("filter_all")}</option>
      ${Je.map(s=>c`<option value=${s}>${t.say(`filter_${s}`)}</option>`)}
    </select>`}renderRows(t){return c`
      ${t.chart?xe(this.texts,t.chart):d}
      <ul class="card">
        ${O(t.rows,s=>s.id,s=>this.renderRow(s))}
      </ul>
    `}renderRow(t){let{texts:s}=this,[r,o]=Xe[t.status],n=c`<button @click=${()=>this.undo(t)}>${s.common("undo")}</button>`,l=[...t.can_undo?[n]:[],...t.cures.map(this.renderCure)];return c`<li>
      <div class="line top">
        <h3 dir="auto">${t.sentence||t.understood||"\u2026"}</h3>
        ${q(s.say(r),o)}
      </div>
      ${C(s.moment(t.time),s.owner(t.user),t.area,...xt(s,t))}
      ${bt(s,t)}
      ${l.length?c`<div class="line">${l}</div>`:d}
    </li>`}undo(t){return this.act(async()=>(await w(this.session,"activity/undo",{row_id:t.id})).speech)}};at.styles=[T,be],at=u([b("steward-activity")],at);var At=class extends _{constructor(){super(...arguments);this.command="memory";this.emptyText="memory_empty"}renderRows({rows:t}){return c`<ul class="card">
      ${O(t,s=>s.id,s=>this.renderRow(s))}
    </ul>`}renderRow(t){let{texts:s}=this,r=s.say(t.kind==="note"?"memory_note":"source_learned");return c`<li class="line">
      <div class="grow">
        <h3 dir="auto">${t.text}</h3>
        ${C(r,s.owner(t.user),t.time&&s.moment(t.time))}
      </div>
      <button class="danger" @click=${()=>this.delete(t)}>
        ${s.common("delete")}
      </button>
    </li>`}async delete(t){await this.confirmDeletion(t.text)&&await this.act(async()=>(await w(this.session,"memory/delete",{row_id:t.id}),this.texts.common("successfully_deleted")))}};At=u([b("steward-memory")],At);var ts={run:["try_run","good"],refuse:["try_refuse","bad"],ask:["level_asks","warning"],ask_which:["level_asks","warning"],ask_pin:["level_pin","warning"],ask_phone:["level_phone","warning"],hand_over:["try_hand_over","info"],no_plan:["try_no_plan","plain"]},I=class extends x{constructor(){super(...arguments);this.busy=!1}render(){let{texts:t}=this.session,s=c`<p class="empty quiet">${t.common("loading")}</p>`;return c`
      <p class="tools quiet">${t.say("try_hint")}</p>
      <form class="tools line" @submit=${this.submit}>
        <input
          class="grow"
          dir="auto"
          autocomplete="off"
          aria-label=${t.say("try_sentence")}
          placeholder=${t.say("try_example")}
        />
        <button ?disabled=${this.busy}>${t.say("tab_try")}</button>
      </form>
      <div role="status">${this.busy?s:this.renderTrial()}</div>
    `}renderTrial(){if(!this.tried)return d;let{texts:t}=this.session,{sentence:s,trial:r}=this.tried,[o,n]=ts[r.decision];return c`<section class="card padded">
      <div class="line top">
        <h3 dir="auto">${s}</h3>
        ${q(t.say(o),n)}
      </div>
      ${C(...xt(t,r))} ${bt(t,r)}
    </section>`}async submit(t){t.preventDefault();let{session:s}=this,r=this.input.value.trim()||this.input.placeholder;this.busy=!0,this.tried=void 0;try{this.tried={sentence:r,trial:await w(s,"try",{text:r})}}catch(o){s.tell(s.texts.error(o))}this.busy=!1}};I.styles=T,u([E({attribute:!1})],I.prototype,"session",2),u([v()],I.prototype,"tried",2),u([v()],I.prototype,"busy",2),u([Y("input")],I.prototype,"input",2),I=u([b("steward-try")],I);var St=class extends _{constructor(){super(...arguments);this.command="waiting";this.emptyText="waiting_empty"}renderRows({rows:t}){return c`<ul class="card">
      ${O(t,s=>s.id,s=>this.renderRow(s))}
    </ul>`}renderRow(t){let{texts:s}=this,r=t.next&&s.say("waiting_next",{time:s.moment(t.next)}),o=t.paused?"resume":"pause",n=c`<button @click=${()=>this.convert(t)}>
      ${s.say("waiting_convert")}
    </button>`,l=c`<button @click=${()=>this.change(t,o)}>
      ${s.say(`waiting_${o}`)}
    </button>`;return c`<li class="line">
      <div class="grow">
        <h3 dir="auto">${t.words}</h3>
        ${C(s.say(`waiting_${t.kind}`),s.owner(t.user),r)}
        ${C(t.lost&&s.say("waiting_lost"))}
      </div>
      <div class="line">
        ${t.paused?q(s.say("waiting_paused"),"warning"):d}
        ${t.can_convert?n:d}
        ${t.can_pause?l:d}
        <button class="danger" @click=${()=>this.delete(t)}>
          ${s.common("delete")}
        </button>
      </div>
    </li>`}change(t,s){let r={row_id:t.id,change:s};return this.act(async()=>(await w(this.session,"waiting/change",r)).speech)}async delete(t){await this.confirmDeletion(t.words)&&await this.change(t,"delete")}async convert(t){let{session:s,texts:r}=this;await s.confirm({title:r.say("waiting_convert"),paragraphs:[t.words,r.say("waiting_convert_warning")],action:r.common("continue")})&&await this.act(async()=>{let n={row_id:t.id},{automation_id:l,config:a}=await w(s,"waiting/automation",n),h=`config/automation/config/${l}`;return await s.hass.callApi("POST",h,a),await w(s,"waiting/hand_over",n),r.say("waiting_converted")})}};St=u([b("steward-waiting")],St);var Se={activity:J`steward-activity`,waiting:J`steward-waiting`,access:J`steward-access`,memory:J`steward-memory`,try:J`steward-try`},we=Object.keys(Se),es=8e3,S=class extends x{constructor(){super(...arguments);this.narrow=!1;this.toast=""}connectedCallback(){super.connectedCallback(),this.requestUpdate("agents",null)}disconnectedCallback(){super.disconnectedCallback(),this.stopWatching?.(),this.stopWatching=void 0}shouldUpdate(t){let s=t.get("hass");return!this.hass||!this.isConnected?!1:(s&&Ae(s,this.hass,"language","locale","localize")&&this.refresh({withTexts:!0}),!s||t.size>1||Ae(s,this.hass,"dockedSidebar"))}willUpdate(t){this.stopWatching??=me(this.hass,()=>this.refresh()),t.has("route")&&t.get("route")?.path!==this.route?.path&&(this.toast=""),["texts","agents","agentId"].some(s=>t.has(s))&&(this.session=this.newSession())}async refresh({withTexts:t=!1}={}){let{hass:s}=this;try{(t||!this.texts)&&(this.texts=await wt.load(s));let r={type:`${P}/agents`,language:s.language};this.agents=(await s.callWS(r)).agents}catch{this.agents=[]}}newSession(){let{hass:t,texts:s,agents:r}=this,o=r?.find(n=>n.agent_id===this.agentId)??r?.[0];if(s&&o)return{hass:t,texts:s,agent:o,tell:n=>this.tell(n),confirm:n=>this.dialog.confirm(n)}}tell(t){this.toast=t,clearTimeout(this.toastTimer),this.toastTimer=window.setTimeout(()=>{this.toast=""},es)}render(){let{texts:t,session:s}=this;if(!t)return d;let r=we.find(n=>this.route?.path===`/${n}`)??"activity",o=c`<p class="card empty quiet">
      ${this.agents?t.find("exceptions.no_agent.message"):t.common("loading")}
    </p>`;return c`
      <header>
        ${this.renderMenuButton()}
        <h1>Ollama Steward</h1>
        <nav>
          ${we.map(n=>c`<a href="${$t}/${n}" aria-current=${n===r?"page":"false"}>
                ${t.say(`tab_${n}`)}
              </a>`)}
        </nav>
        ${this.renderAgents(t)}
      </header>
      ${le(`${r} ${s?.agent.agent_id}`,c`<main><div>${s?ss(r,s):o}</div></main>`)}
      <p class="toast" role="status">${this.toast||d}</p>
      <steward-dialog .texts=${t}></steward-dialog>
    `}renderMenuButton(){if(!this.narrow&&this.hass.dockedSidebar!=="always_hidden")return d;let t=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}));return c`<button aria-label=${this.hass.localize("ui.common.menu")} @click=${t}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 7h18M3 12h18M3 17h18" stroke="currentcolor" stroke-width="2" />
      </svg>
    </button>`}renderAgents(t){if(!this.agents||this.agents.length<2)return d;let s=r=>{this.agentId=H(r)};return c`<select aria-label=${t.say("agent")} @change=${s}>
      ${this.agents.map(r=>c`<option value=${r.agent_id} .selected=${r===this.session?.agent}>
            ${r.name}
          </option>`)}
    </select>`}};S.styles=[T,fe,ue],u([E({attribute:!1})],S.prototype,"hass",2),u([E({attribute:!1})],S.prototype,"route",2),u([E({type:Boolean,reflect:!0})],S.prototype,"narrow",2),u([v()],S.prototype,"texts",2),u([v()],S.prototype,"agents",2),u([v()],S.prototype,"agentId",2),u([v()],S.prototype,"toast",2),u([Y("steward-dialog")],S.prototype,"dialog",2),S=u([b("ollama-steward-panel")],S);function ss(i,e){let t=Se[i];return[he(e),pe`<${t} .session=${e}></${t}>`]}function Ae(i,e,...t){return t.some(s=>i[s]!==e[s])}export{S as StewardPanel};
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/static.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
