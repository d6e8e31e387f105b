package dev.scope.internal.footprint.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForeignStateTest {
    @ParameterizedTest
    @CsvSource({
        "jakarta/servlet/ServletContext.getAttribute,          true",
        "javax/servlet/http/HttpSession.setAttribute,          true",
        "org/testng/ITestContext.getAttribute,                 true",
        "jakarta/servlet/http/HttpServletRequest.getAttribute, false",
        "jakarta/servlet/http/HttpSession.getId,               false"
    })
    void attributesThatOutliveARequestAreSharedState(String method, boolean shared) {
        assertThat(ForeignState.isGlobal(Member.parse(method), false)).isEqualTo(shared);
    }

    @ParameterizedTest
    @CsvSource({
        "org/springframework/test/web/servlet/MockMvc.perform,                                 true",
        "org/springframework/boot/test/web/client/TestRestTemplate.postForEntity,              true",
        "org/springframework/test/web/reactive/server/WebTestClient$RequestHeadersSpec.exchange, true",
        "io/restassured/specification/RequestSpecification.get,                                true",
        "java/net/http/HttpClient.send,                                                        true",
        "io/restassured/path/json/JsonPath.get,                                                false",
        "org/springframework/test/web/servlet/ResultActions.andExpect,                         false"
    })
    void theCommonClientsSendRequests(String method, boolean sends) {
        assertThat(ForeignState.sendsARequest(Member.parse(method))).isEqualTo(sends);
    }
}
